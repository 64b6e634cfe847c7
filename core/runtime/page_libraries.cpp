#include "core/runtime/page_libraries.h"

namespace retort {
namespace {

constexpr qsizetype maxLibraries = 12;

} // namespace

void PageLibraries::add(const QByteArray& script)
{
    const OutputForm library = makeForm(libraryMimeType, script);
    m_libraries.removeIf([&](const OutputForm& known) { return known.hash == library.hash; });
    if (m_libraries.size() == maxLibraries)
        m_libraries.removeFirst();
    m_libraries << library;
}

void PageLibraries::supply(QList<OutputItem>& items) const
{
    for (OutputItem& item : items) {
        for (const OutputForm& library : m_libraries) {
            if (item.pageForm() &&
                item.pageForm()->data.contains(QByteArray("retort-library:" + library.hash.toLatin1())))
                item.forms << library;
        }
    }
}

} // namespace retort
