#include "ui/theme/syntax.h"

#include "core/kernel/languages.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>

namespace retort::syntax {
namespace {

// Loading the definitions is slow, so all views share them.
KSyntaxHighlighting::Repository& repository()
{
    static auto* shared = [] {
        auto* made = new KSyntaxHighlighting::Repository;
        made->setParent(QCoreApplication::instance());
        return made;
    }();
    return *shared;
}

class SpanCollector : public KSyntaxHighlighting::AbstractHighlighter {
public:
    QList<Span> collect(const QString& code)
    {
        KSyntaxHighlighting::State state;
        for (const QStringView line : QStringView(code).split('\n')) {
            m_line = line;
            m_done = 0;
            if (line.size() <= longestHighlightedLine)
                state = highlightLine(line, state);
            add(line.size(), {});
            m_spans.append({"\n"});
        }
        m_spans.removeLast();
        return m_spans;
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override
    {
        add(offset, {});
        add(offset + length, format.hasTextColor(theme()) ? format.textColor(theme()) : QColor());
    }

private:
    void add(qsizetype end, const QColor& colour)
    {
        if (end > m_done)
            m_spans.append({m_line.mid(m_done, end - m_done).toString(), colour});
        m_done = std::max(m_done, end);
    }

    QList<Span> m_spans;
    QStringView m_line;
    qsizetype m_done = 0;
};

} // namespace

KSyntaxHighlighting::Definition definitionFor(const QString& tag)
{
    if (tag.isEmpty())
        return {};
    const Language* language = languageForTag(tag);
    const auto named = repository().definitionForName(language ? language->syntax : tag);
    return named.isValid() ? named : repository().definitionForFileName("file." + tag);
}

KSyntaxHighlighting::Theme currentTheme()
{
    return repository().theme(theme::isDark() ? "GitHub Dark" : "GitHub Light");
}

QList<Span> highlight(const QString& code, const QString& tag)
{
    SpanCollector collector;
    collector.setDefinition(definitionFor(tag));
    collector.setTheme(currentTheme());
    return collector.collect(code);
}

QString languageName(const QString& tag)
{
    const Language* language = languageForTag(tag);
    return language ? language->name : tag;
}

} // namespace retort::syntax
