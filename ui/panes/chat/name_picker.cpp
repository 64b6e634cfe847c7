#include "ui/panes/chat/name_picker.h"

#include "core/chat/references.h"
#include "core/files/protected_folders.h"
#include "core/session/chat_session.h"
#include "core/session/nameables.h"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qsizetype mostNamesOffered = 50;
constexpr int namesOnPage = 8;

} // namespace

NamePicker::NamePicker(ChatSession& session, QPlainTextEdit& box) : m_session(session), m_box(box)
{
    connect(&box, &QPlainTextEdit::cursorPositionChanged, this, &NamePicker::followTyping);
    connect(&session.databases(), &GrantedDatabases::tablesChanged, this, &NamePicker::followTyping);
    connect(&m_popups, &CodePopups::matchClicked, this, &NamePicker::pick);
}

std::optional<QString> NamePicker::typed() const
{
    const QTextCursor cursor = m_box.textCursor();
    if (cursor.hasSelection())
        return std::nullopt;
    return unfinishedReference(cursor.block().text().left(cursor.positionInBlock()));
}

void NamePicker::followTyping()
{
    const std::optional<QString> letters = typed();
    if (!letters) {
        m_start = -1;
        return dismiss();
    }
    if (const int start = m_box.textCursor().position() - int(letters->size()) - 1; start != m_start) {
        m_start = start;
        // Only a new @ opens the list: not a cursor that passes an old one, nor pasted or recalled text.
        m_isDismissed = !letters->isEmpty();
        if (m_isDismissed)
            return dismiss();
        const auto reading = QtConcurrent::run(
            [folder = m_session.folders().workspace] { return projectContents(resolvedPath(folder)); });
        whenDone(reading, m_reading.renew(), [this](const QList<FolderEntry>& contents) {
            m_contents = contents;
            followTyping();
        });
    }
    if (!m_isDismissed)
        showMatches(letters->startsWith('"') ? letters->sliced(1) : *letters);
}

void NamePicker::showMatches(const QString& letters)
{
    struct Offer {
        int fit = 0;
        QString name;
        QString kind;
        bool isFile = false;
    };
    QList<Offer> offers;
    for (const Nameable& thing : nameables(m_session)) {
        if (const int fit = fitOfName(thing.name, letters); fit >= 0)
            offers.append({fit, thing.name, thing.kind});
    }
    for (const FolderEntry& entry : entriesThatFit(m_contents, letters, mostNamesOffered)) {
        const int fit = fitOfName(entry.path, letters);
        offers << (entry.isFolder() ? Offer{fit, entry.path + '/', tr("folder")}
                                    : Offer{fit, entry.path, tr("file"), true});
    }
    std::ranges::stable_sort(offers, {}, &Offer::fit);
    QList<Completion> matches;
    m_files.clear();
    for (const Offer& offer : offers.mid(0, mostNamesOffered)) {
        if (const QString spelled = spellReference(offer.name).mid(1); !spelled.isEmpty()) {
            matches.append({spelled, offer.kind});
            m_files.insert(spelled, offer.isFile ? offer.name : QString());
        }
    }
    matches.isEmpty() ? m_popups.hideMatches() : m_popups.showMatches(m_box, m_start, matches);
}

bool NamePicker::wantsKey(const QKeyEvent& press) const
{
    static const QList<int> keys{Qt::Key_Up,    Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown,
                                 Qt::Key_Enter, Qt::Key_Tab,  Qt::Key_Return, Qt::Key_Escape};
    return m_popups.showsMatches() && keys.contains(press.key()) && !(press.modifiers() & ~Qt::KeypadModifier);
}

void NamePicker::takeKey(const QKeyEvent& press)
{
    const int key = press.key();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        m_popups.move(key == Qt::Key_Up ? -1 : 1);
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        m_popups.move(key == Qt::Key_PageUp ? -namesOnPage : namesOnPage);
    else if (key == Qt::Key_Escape)
        dismiss();
    else
        pick();
}

void NamePicker::dismiss()
{
    m_isDismissed = true;
    m_reading.cancel();
    m_popups.hideMatches();
}

void NamePicker::pick()
{
    if (!m_popups.showsMatches())
        return;
    const QString spelled = m_popups.chosenMatch();
    const QString path = m_files.value(spelled);
    QTextCursor cursor = m_box.textCursor();
    cursor.setPosition(m_start + 1, QTextCursor::KeepAnchor);
    cursor.insertText(spelled + ' ');
    m_box.setTextCursor(cursor);
    dismiss();
    if (!path.isEmpty())
        emit filePicked(path);
}

} // namespace retort
