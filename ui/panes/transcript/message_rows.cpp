#include "ui/panes/transcript/message_rows.h"

#include "core/base/text.h"
#include "core/chat/log_queries.h"
#include "core/chat/markdown.h"
#include "core/runtime/languages.h"
#include "ui/kit/parts.h"
#include "ui/kit/syntax.h"
#include "ui/panes/transcript/figure_tracer.h"
#include "ui/panes/transcript/notice_row.h"
#include "ui/panes/transcript/output_items.h"

#include <QCoreApplication>
#include <QtMath>

namespace retort {
namespace {

using theme::Tone;
namespace space = theme::space;

constexpr qsizetype foldedMessageLength = 1500;
constexpr qsizetype foldedReplyLength = 30'000;
constexpr qsizetype longestFoldedTable = 200'000;
constexpr qsizetype mostUnfoldedRows = 500;
constexpr qsizetype maxAttachmentsShown = 24;
constexpr int longestProseLine = 640;

int lineHeight()
{
    return theme::scaled(30);
}

/// Where to fold a long reply. A table is not cut, since it shows only its first rows anyway and is copied whole.
qsizetype foldIn(const QString& text)
{
    qsizetype end = foldedReplyLength;
    for (qsizetype start = text.lastIndexOf('\n', end) + 1; start < text.size() && start < longestFoldedTable;
         start = end + 1) {
        const qsizetype lineEnd = text.indexOf('\n', start);
        const QStringView line = QStringView(text).mid(start, lineEnd < 0 ? -1 : lineEnd - start);
        if (!line.contains('|') || line.size() > foldedReplyLength)
            break;
        end = start + line.size();
    }
    return end;
}

class MessageRow {
    Q_DECLARE_TR_FUNCTIONS(retort::MessageRow)

public:
    MessageRow(RowCanvas& canvas, const Row& row, RowSources& sources, FigureTracer& tracer)
        : m_canvas(canvas), m_row(row), m_session(sources.session), m_sources(sources), m_tracer(tracer),
          m_colours(theme::colours())
    {
    }

    void addMessage(const UserMessage& message)
    {
        QList<RowLayout::Control> chips;
        int wanted = 0;
        for (const Attachment& attachment : message.attachments.mid(0, maxAttachmentsShown)) {
            chips << fileChip({}, attachment.file, m_row.entry);
            if (!attachment.realName.isEmpty())
                chips.last().label = tr("%1, read as %2").arg(revealHidden(attachment.realName), chips.last().label);
            chips.last().label += " · " + formatSize(attachment.file.size);
            chips.last().look = Look::Link;
            chips.last().tone = Tone::Accent;
            chips.last().icon = "file";
            wanted += RowCanvas::sizeOf(chips.last()).width() + space::medium;
        }
        const bool folds = message.text.size() > foldedMessageLength;
        if (folds)
            chips << toggle(m_row.expanded ? tr("Show less") : tr("Show all"));
        const QString text = folds && !m_row.expanded ? message.text.left(foldedMessageLength) + "…" : message.text;

        // The bubble is as wide as its words, up to most of the column.
        const int widest = m_canvas.width() * 5 / 6 - 2 * space::large;
        const int textWidth = folds ? widest : QFontMetrics(QFont()).size(Qt::TextExpandTabs, text).width() + 4;
        const int columnLeft = m_canvas.left;
        m_canvas.left = m_canvas.right - std::min(widest, std::max(wanted, textWidth)) - 2 * space::large;
        m_canvas.y += space::large;
        m_canvas.addBox(theme::cardRadius, m_colours[Tone::Accent].fill, [&] {
            if (!text.isEmpty())
                m_canvas.addPlain(text, m_colours.text);
            m_canvas.left -= 7;
            m_canvas.addFlow(chips);
            m_canvas.left += 7;
            m_canvas.y -= chips.isEmpty() ? 0 : space::medium;
        });
        m_canvas.left = columnLeft;
        addMessageActions(message);
    }

    void addReply(const Reply& reply)
    {
        const QString text = sourceText(m_row, m_session.log());
        if (m_row.firstLine == 1)
            addSpeaker(reply.agent, reply.model);
        addWords(reply.content, text);
        const bool isLast = m_row.lastLine == Row().lastLine && isFinalAnswer();
        if (!isLast && text.trimmed().isEmpty())
            return;
        QRect line = m_canvas.nextLine(lineHeight()).adjusted(-7, 0, 0, 0);
        action::CopyMarkdown copy{isLast ? reply.content.text : text};
        for (const RowLayout::Picture& picture : std::as_const(m_canvas.layout.pictures))
            copy.pictures << picture.file;
        m_canvas.takeLeft(line,
                          quietLink(tr("Copy"), copy, tr("As formatted text, or as Markdown for a plain editor")));
        if (isLast) {
            m_canvas.takeLeft(line, quietLink(tr("Regenerate"), action::Regenerate{}));
            m_canvas.takeLeft(line, rememberLink(m_row.entry));
        } else {
            m_canvas.y -= space::medium;
        }
    }

    void addWords(const ModelReply& reply, const QString& text)
    {
        if (m_row.firstLine == 1 && !reply.reasoning.trimmed().isEmpty())
            addReasoning(reply.reasoning.trimmed());
        const qsizetype fold = text.size() > foldedReplyLength && !m_row.expanded ? foldIn(text) : text.size();
        const bool folded = !QStringView(text).sliced(fold).trimmed().isEmpty();
        const auto nested = [](const Fence& fence) { return documents::codeHtml(fence.code, fence.tag); };
        // What is cut off is not all of the code.
        const bool isWhole = !folded && m_row.kind == Row::Kind::Prose && reply.ending == ModelReply::Ending::Complete;
        QList<MarkdownBlock> blocks = markdownBlocks(text.left(fold), nested);
        const QList<QList<FileVersion>> pictures = picturesIn(blocks);
        const QString untraced = tracesFigures() ? markFiguresIn(blocks) : QString();
        for (qsizetype place = 0; place < blocks.size(); ++place) {
            const MarkdownBlock& block = blocks.at(place);
            if (!m_canvas.layout.texts.isEmpty())
                m_canvas.y += roomAbove(block.html);
            else if (block.html.startsWith("<h"))
                m_canvas.y += space::medium;
            if (block.code)
                addCode(*block.code, isWhole);
            else
                addBlock(block.html, pictures.at(place), fold >= longestFoldedTable && folded);
            for (qsizetype index = 0; index < block.nestedCode.size(); ++index) {
                const QString name =
                    block.nestedCode.size() == 1 ? tr("The code above") : tr("Code block %1").arg(index + 1);
                addCodeActions(block.nestedCode[index], name, isWhole);
            }
        }
        for (const QString& doubts : untraced.split('\n', Qt::SkipEmptyParts))
            addCaption(doubts, m_colours[Tone::Warning].text);
        if (folded)
            m_canvas.addFlow({toggle(tr("Show all"))});
        if (reply.ending != ModelReply::Ending::Complete && !text.isEmpty())
            addCaption(tr("This reply is incomplete."), m_colours[Tone::Warning].text);
    }

    void addLive()
    {
        using Activity = ChatSession::Activity;
        const Responder& responder = m_session.responder();
        if (m_session.activity() == Activity::Asking) {
            const step::AskModel& asking = m_session.asking();
            if (asking.purpose == step::AskModel::Purpose::Reply) {
                addSpeaker(asking.agent, {});
                addWords(responder.partial(), withUnixLineEnds(responder.partial().text));
            }
            addCaption(responder.waitingFor().isEmpty() ? doing(asking, responder.partial()) : responder.waitingFor(),
                       m_colours.muted());
        } else if (m_session.activity() == Activity::Starting) {
            const QString& progress = m_session.sandbox().progress();
            addCaption(progress.isEmpty() ? tr("Starting the sandbox…") : progress, m_colours.muted());
        } else if (m_session.activity() == Activity::Preparing && !m_session.isLoading()) {
            QRect line = m_canvas.nextLine(lineHeight());
            m_canvas.takeRight(line, {tr("Stop"), action::Stop{}});
            m_canvas.captionLeft(line, m_session.statusText().isEmpty() ? tr("Getting ready…") : m_session.statusText(),
                                 m_colours.muted());
        }
    }

private:
    static RowLayout::Control toggle(const QString& label) { return {label, action::Toggle{}}; }

    static QString doing(const step::AskModel& asking, const ModelReply& partial)
    {
        switch (asking.purpose) {
        case step::AskModel::Purpose::Review:
            return tr("%1 is reviewing the code…").arg(asking.agent);
        case step::AskModel::Purpose::Pick:
            return tr("%1 is choosing who speaks next…").arg(asking.agent);
        case step::AskModel::Purpose::Summary:
            return tr("Summing up the chat so far…");
        case step::AskModel::Purpose::Reply:
            break;
        }
        return partial.text.isEmpty() && !partial.reasoning.isEmpty() ? tr("Thinking…") : tr("Writing…");
    }

    /// For each block. A picture comes once, where it is embedded or else where it is first named.
    QList<QList<FileVersion>> picturesIn(const QList<MarkdownBlock>& blocks) const
    {
        QList<QList<FileVersion>> pictures(blocks.size());
        QList<FileVersion> placed;
        for (const bool embeds : {true, false}) {
            for (qsizetype place = 0; place < blocks.size() && m_row.kind == Row::Kind::Prose; ++place) {
                if (blocks[place].images.isEmpty() == embeds)
                    continue;
                pictures[place] = m_sources.replyPictures.of(m_row.entry, blocks[place]);
                pictures[place].removeIf([&](const FileVersion& file) { return placed.contains(file); });
                placed += pictures[place];
            }
        }
        return pictures;
    }

    void addBlock(const QString& html, const QList<FileVersion>& pictures, bool isCut)
    {
        // A paragraph that is only the picture's link becomes its caption.
        const bool isCaption = pictures.size() == 1 && html.startsWith("<p><a href=\"workspace:") &&
                               html.endsWith("</a></p>") && html.count("href=\"workspace:") == 1;
        if (isCaption) {
            placePicture(m_canvas, m_sources.pictures, pictures.first());
            return addProse(m_canvas, "<div class=display>" + html.sliced(3).chopped(4) + "</div>", m_sources.formulas,
                            {});
        }
        const int right = m_canvas.right;
        if (!html.contains("<table>") && !html.contains("<div"))
            m_canvas.right = std::min(right, m_canvas.left + theme::scaled(longestProseLine));
        addProse(m_canvas, html, m_sources.formulas, tableLimits(isCut));
        m_canvas.right = right;
        for (const FileVersion& picture : pictures) {
            m_canvas.y += space::medium;
            placePicture(m_canvas, m_sources.pictures, picture);
        }
    }

    TableLimits tableLimits(bool isCut) const
    {
        const bool isComplete = m_row.kind == Row::Kind::Prose && !isCut;
        if (m_row.expanded)
            return {.rows = mostUnfoldedRows, .isComplete = isComplete};
        return {.showMore = action::Toggle{}, .isComplete = isComplete};
    }

    // Where no code may run, no figure could have been computed.
    bool tracesFigures() const { return m_row.kind == Row::Kind::Prose && m_session.runsModelsCode(); }

    /// Returns those that have no origin.
    QString markFiguresIn(QList<MarkdownBlock>& blocks) const
    {
        QStringList html;
        for (const MarkdownBlock& block : std::as_const(blocks))
            html << block.html;
        const MarkedProse marked = m_tracer.marked(m_row.entry, html);
        for (qsizetype index = 0; index < blocks.size(); ++index)
            blocks[index].html = marked.htmlBlocks.value(index);
        return marked.untraced;
    }

    void addSpeaker(const QString& agent, const QString& model)
    {
        if (agent.isEmpty())
            return;
        QRect line = m_canvas.nextLine(lineHeight() - space::small);
        m_canvas.captionLeft(line, agent, m_colours[Tone::Accent].text);
        m_canvas.captionLeft(line, model.section('/', -1), m_colours.muted());
    }

    void addMessageActions(const UserMessage& message)
    {
        if (message.text.isEmpty())
            return;
        QRect line = m_canvas.nextLine(lineHeight() - space::small);
        if (!m_session.isWorking()) {
            m_canvas.takeRight(line,
                               quietLink(tr("Rewind"), action::Rewind{m_row.entry},
                                         tr("Take the chat, its files and its variables back to before this message")));
            m_canvas.takeRight(line, quietLink(tr("Edit message"), action::EditMessage{m_row.entry},
                                               tr("Edit this message and send it again")));
            m_canvas.takeRight(line, rememberLink(m_row.entry));
        }
        if (const auto versions = versionLink(m_session, m_row.entry))
            m_canvas.takeRight(line, *versions);
        if (message.task > 0)
            m_canvas.captionRight(line, tr("Task %1").arg(message.task), m_colours.muted());
    }

    void addCaption(const QString& text, const QColor& colour)
    {
        QRect line = m_canvas.nextLine(lineHeight());
        m_canvas.captionLeft(line, text, colour);
    }

    void addReasoning(const QString& reasoning)
    {
        QRect line = m_canvas.nextLine(lineHeight()).adjusted(-space::medium, 0, 0, 0);
        RowLayout::Control fold = toggle(tr("Reasoning"));
        fold.tone = Tone::Neutral;
        fold.icon = m_row.expanded ? "down" : "right";
        m_canvas.takeLeft(line, fold);
        if (!m_row.expanded)
            return;
        m_canvas.left += space::large;
        const QRect text = m_canvas.addPlain(clipMiddle(reasoning, foldedReplyLength), m_colours.muted());
        m_canvas.left -= space::large;
        m_canvas.addBackdrop({m_canvas.left + 2, text.top(), 2, text.height()}, 0, m_colours.border);
    }

    void addCode(const Fence& fence, bool isWhole)
    {
        m_canvas.addBox(theme::cornerRadius, m_colours.code, [&] {
            m_canvas.y -= space::medium;
            addCodeActions(fence, syntax::languageName(fence.tag), isWhole);
            m_canvas.addCode(fence.code, fence.tag);
        });
    }

    void addCodeActions(const Fence& fence, const QString& name, bool isWhole)
    {
        QRect line = m_canvas.nextLine(lineHeight()).adjusted(0, 0, space::medium, 0);
        const Language* language = languageForTag(fence.tag.isEmpty() ? mainLanguage().id : fence.tag);
        const QString id = language ? language->id : QString();
        m_canvas.takeRight(line, {tr("Copy"), action::CopyText{fence.code}});
        // An edit is applied only from its diff.
        const bool isCode = !language || language->role == Language::Role::Code;
        if (isCode)
            m_canvas.takeRight(line, {tr("Open in Scratch"), action::OpenInScratch{id, fence.code}});
        if (language && isCode && isWhole && m_session.runsModelsCode() && !m_session.isWorking()) {
            m_canvas.takeRight(line, {fence.tag.isEmpty() ? tr("Run as Python") : tr("Run"),
                                      action::RunBlock{m_row.entry, id, fence.code}});
        }
        m_canvas.captionLeft(line, name, m_colours.muted());
    }

    bool isFinalAnswer() const
    {
        return !m_session.isWorking() && !m_session.reviewing() && isLastAnswer(m_session.log(), m_row.entry);
    }

    RowCanvas& m_canvas;
    const Row& m_row;
    const ChatSession& m_session;
    RowSources& m_sources;
    FigureTracer& m_tracer;
    const theme::Colours& m_colours;
};

} // namespace

void layOutMessage(RowCanvas& canvas, const Row& row, RowSources& sources, FigureTracer& tracer)
{
    const ChatSession& session = sources.session;
    MessageRow builder(canvas, row, sources, tracer);
    const Entry* entry = session.log().entry(row.entry);
    if (!entry)
        builder.addLive();
    else if (const auto* message = entry->as<UserMessage>())
        builder.addMessage(*message);
    else if (const auto* reply = entry->as<Reply>())
        builder.addReply(*reply);
    else
        layOutNotice(canvas, *entry, sourceText(row, session.log()), session);
}

} // namespace retort
