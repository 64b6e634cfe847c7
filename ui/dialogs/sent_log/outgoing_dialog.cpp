#include "ui/dialogs/sent_log/outgoing_dialog.h"

#include "core/base/async.h"
#include "core/base/text.h"
#include "core/chat/sent_log/outgoing_text.h"
#include "core/chat/sent_log/sent_log.h"
#include "core/engine/engine.h"
#include "core/runtime/services/databases/query_words.h"
#include "ui/dialogs/sent_log/outgoing_list.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDir>
#include <QPlainTextEdit>
#include <QSaveFile>
#include <QScreen>
#include <QTabBar>
#include <QTreeView>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qsizetype mostShown = 400'000;
constexpr qsizetype longestLine = 8000;

/// The field lays out a line as a whole, however long it is.
QString forField(const QString& text)
{
    QString shown;
    qsizetype length = 0;
    for (const QChar character : revealHidden(clipMiddle(text, mostShown))) {
        length = character == '\n' ? 0 : length + 1;
        if (length > longestLine && !character.isLowSurrogate()) {
            shown += '\n';
            length = 0;
        }
        shown += character;
    }
    return shown;
}

struct OutgoingDetail {
    QByteArray whole; ///< For copying and saving.
    QString readable;
    QString exact; ///< Only a request has this form.
};

OutgoingDetail detailOf(const OutgoingList::Item& item, const QString& chatFolder)
{
    if (!item.request) {
        const QString text = !item.queries.isEmpty()   ? listQueries(item.queries)
                             : item.contacts.isEmpty() ? OutgoingText::describe(item.toolUses)
                                                       : OutgoingText::describe(item.contacts);
        return {text.toUtf8(), forField(text)};
    }
    const Result<QByteArray> body = SentLog::bodyOf(chatFolder, *item.request);
    if (!body)
        return {.readable = body.error()};
    const QString head = OutgoingText::headOf(*item.request) + "\n\n";
    return {*body, forField(head + OutgoingText::outline(*body)), forField(head + OutgoingText::folded(*body))};
}

class OutgoingDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(retort::OutgoingDialog)

public:
    OutgoingDialog(const ChatSession& chat, const QString& history, QWidget* parent)
        : QDialog(parent), m_folder(chat.folders().own), m_summary(plainLabel(tr("Reading…"))), m_notes(new Banner),
          m_list(new QTreeView), m_forms(tabBar({tr("Readable"), tr("Exact")})), m_text(new QPlainTextEdit),
          m_status(mutedLabel()), m_copy(new Button(tr("Copy"))), m_save(new Button(tr("Save as…")))
    {
        setWindowTitle(tr("What left this machine"));
        arrange();
        present({});
        connect(m_forms, &QTabBar::currentChanged, this, &OutgoingDialog::showForm);
        connect(m_copy, &Button::clicked, this, [this] {
            QApplication::clipboard()->setText(QString::fromUtf8(m_detail.whole));
            m_status->setText(tr("Copied, with nothing folded or left out."));
        });
        connect(m_save, &Button::clicked, this, [this] {
            chooseSavePath(this, tr("Save what was sent"), m_detail.exact.isEmpty() ? "sent.txt" : "request.json",
                           [this](const QString& path) { save(path); });
        });
        if (chat.log().entries().isEmpty() && !QFileInfo::exists(m_folder))
            list(Outgoing());
        else
            read(chat, history);
    }

private:
    void arrange()
    {
        m_summary->setWordWrap(true);
        m_list->setAccessibleName(windowTitle());
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->setAllColumnsShowFocus(true);
        m_forms->setAccessibleName(tr("Form of the request"));
        m_text->setAccessibleName(tr("What was sent"));
        m_text->setReadOnly(true);
        m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        m_text->setFont(theme::codeFont());
        m_status->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        auto* close = new Button(tr("Close"));
        close->setDefault(true);
        connect(close, &Button::clicked, this, &OutgoingDialog::reject);

        QBoxLayout* parts =
            column({m_summary, m_notes, m_list, m_forms, m_text, holding(row({m_status, m_copy, m_save, close}))},
                   theme::space::medium);
        parts->setStretchFactor(m_list, 1);
        parts->setStretchFactor(m_text, 2);
        parts->setContentsMargins(theme::space::page, theme::space::page, theme::space::page, theme::space::large);
        setLayout(parts);
        m_list->setFocus();
        resizeOnScreen(*this, {theme::scaled(900), theme::scaled(660)});
    }

    void read(const ChatSession& chat, const QString& history)
    {
        const auto work = [id = chat.info().id, folder = m_folder, history,
                           written = chat.responder().sentLog().written()]() mutable {
            written.waitForFinished();
            // A connection to the history serves one thread only.
            return ChatStore::open(history).and_then(
                [&](const auto& store) { return readOutgoing(*store, id, folder); });
        };
        whenDone(QtConcurrent::run(work), this, [this](const Result<Outgoing>& outgoing) { list(outgoing); });
    }

    void list(const Result<Outgoing>& outgoing)
    {
        m_summary->setText(outgoing ? OutgoingText::summary(*outgoing) : QString());
        if (!outgoing)
            return m_notes->present(outgoing.error(), theme::Tone::Bad);
        m_notes->present(outgoing->notes.join('\n'));
        m_items = new OutgoingList(*outgoing, this);
        m_list->setModel(m_items);
        for (int column = 0; column < m_items->columnCount({}) - 1; ++column) {
            m_list->resizeColumnToContents(column);
            m_list->setColumnWidth(column, m_list->columnWidth(column) + theme::space::page);
        }
        connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
            present({});
            load();
        });
        if (const int rows = m_items->rowCount({}); rows > 0)
            m_list->setCurrentIndex(m_items->index(rows - 1, 0));
        else
            m_text->setPlaceholderText(tr("Requests to models, connections, queries and tool calls appear here."));
    }

    /// One at a time, however fast the user moves through the list.
    void load()
    {
        const int wanted = m_list->currentIndex().row();
        if (wanted < 0 || std::exchange(m_loading, true))
            return;
        whenDone(QtConcurrent::run(detailOf, m_items->item(wanted), m_folder), this,
                 [this, wanted](const OutgoingDetail& detail) {
                     m_loading = false;
                     wanted == m_list->currentIndex().row() ? present(detail) : load();
                 });
    }

    void present(const OutgoingDetail& detail)
    {
        m_detail = detail;
        m_copy->setEnabled(!detail.whole.isEmpty());
        m_save->setEnabled(!detail.whole.isEmpty());
        m_forms->setEnabled(!detail.exact.isEmpty());
        m_status->setText(detail.exact.isEmpty() ? QString()
                                                 : tr("Keys are removed. Copy and Save as give the whole body."));
        showForm();
    }

    void showForm()
    {
        m_text->setPlainText(m_forms->currentIndex() == 1 && !m_detail.exact.isEmpty() ? m_detail.exact
                                                                                       : m_detail.readable);
    }

    void save(const QString& path)
    {
        const auto writing = QtConcurrent::run([path, bytes = m_detail.whole]() -> Result<> {
            QSaveFile file(path);
            if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
                return failure(tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), file.errorString()));
            return {};
        });
        whenDone(writing, this, [this, path](const Result<>& saved) {
            if (saved)
                m_status->setText(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
            else
                showMessage(this, saved.error());
        });
    }

    QString m_folder;
    QLabel* m_summary;
    Banner* m_notes;
    QTreeView* m_list;
    QTabBar* m_forms;
    QPlainTextEdit* m_text;
    QLabel* m_status;
    Button* m_copy;
    Button* m_save;
    OutgoingList* m_items = nullptr;
    OutgoingDetail m_detail;
    bool m_loading = false;
};

} // namespace

void showOutgoing(const Engine& engine, const ChatSession& chat, QWidget* parent)
{
    auto* dialog = new OutgoingDialog(chat, historyPath(engine.dataFolder()), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace retort
