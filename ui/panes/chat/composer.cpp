#include "ui/panes/chat/composer.h"

#include "core/base/async.h"
#include "core/runtime/data/profile.h"
#include "core/session/attacher.h"
#include "ui/kit/button.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/flat_style.h"
#include "ui/kit/parts.h"
#include "ui/panes/attach/attachment_list.h"
#include "ui/panes/attach/drops.h"
#include "ui/panes/chat/database_button.h"
#include "ui/panes/chat/name_picker.h"
#include "ui/panes/chat/queued_messages.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTimer>

namespace retort {
namespace {

constexpr int fewestLines = 2;
constexpr int mostLines = 10;
constexpr int readAheadMs = 700;

/// Hands pasted files, pictures and overlong text to its composer, whether they come by key or by menu.
class MessageBox : public QPlainTextEdit {
public:
    explicit MessageBox(Composer& composer) : m_composer(composer) {}

protected:
    bool canInsertFromMimeData(const QMimeData* data) const override
    {
        return holdsAttachment(*data) || QPlainTextEdit::canInsertFromMimeData(data);
    }

    void insertFromMimeData(const QMimeData* data) override
    {
        if (holdsAttachment(*data) || data->text().size() > maxMessageLength)
            m_composer.attachFrom(*data);
        else
            QPlainTextEdit::insertFromMimeData(data);
    }

private:
    Composer& m_composer;
};

QString modelName(const std::optional<ModelOptions>& model)
{
    if (!model)
        return Composer::tr("Choose a model");
    if (model->provider == Provider::Local && model->model.isEmpty())
        return Composer::tr("Local model");
    const ModelOptions options = withDefaults(*model);
    return options.model.isEmpty() ? keyOrigin(options).section("//", 1) : options.model.section('/', -1);
}

} // namespace

Composer::Composer(ChatSession& session)
    : m_session(session), m_text(new MessageBox(*this)), m_files(new AttachmentList(session)),
      m_databases(new DatabaseButton(session)), m_model(new Button({}, Look::Link)), m_send(new Button(tr("Send"))),
      m_stop(new Button(tr("Stop"))), m_names(new NamePicker(session, *m_text)), m_recall(*m_text)
{
    m_names->setParent(this);
    m_text->setAccessibleName(tr("Message"));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setTabChangesFocus(true);
    m_text->setAcceptDrops(false);
    m_text->viewport()->setAcceptDrops(false);
    m_text->installEventFilter(this);
    setFocusProxy(m_text);
    setAcceptDrops(true);
    auto* attach = new Button(tr("Attach"), Look::Link);
    attach->setIcon(theme::icon("file"));
    auto* folder = new Button(tr("Folder"), Look::Link);
    folder->setTip(tr("Attach a folder with the files in it"));
    for (Button* quiet : {attach, folder, m_model})
        quiet->setTone(theme::Tone::Neutral);
    m_model->setTip(tr("Change this chat's model"));
    m_stop->setTip(tr("Stop (Esc)"));
    auto* queued = new QueuedMessages(session);
    setLayout(column(
        {queued, m_files, m_text, holding(row({attach, folder, m_databases, m_model, nullptr, m_send, m_stop}))}, 2));
    layout()->setContentsMargins(10, 8, 8, 8);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    m_text->setPlainText(session.info().drafts["message"].toString());
    m_files->restore(session.info().drafts);
    connect(m_files, &AttachmentList::changed, this, &Composer::draftChanged);
    connect(m_files, &AttachmentList::failed, this, &Composer::failed);
    connect(m_files, &AttachmentList::emptied, this, [this] { setFocus(); });
    connect(m_names, &NamePicker::filePicked, this, &Composer::onFileNamed);
    connect(queued, &QueuedMessages::editRequested, this, &Composer::takeBack);
    connect(&session.nextMessages(), &MessageQueue::failed, this, &Composer::failed);
    connect(folder, &Button::clicked, this, &Composer::chooseFolder);
    connect(attach, &Button::clicked, this, &Composer::chooseAttachments);
    connect(m_model, &Button::clicked, this, [this] { emit modelClicked(m_model); });
    connect(m_send, &Button::clicked, this, &Composer::send);
    connect(m_stop, &Button::clicked, &session, &ChatSession::stop);
    connect(m_text, &QPlainTextEdit::textChanged, this, &Composer::draftChanged);
    connect(this, &Composer::draftChanged, this, &Composer::refresh);
    // Not restarted by each key, or steady typing would never be read.
    auto* readAhead = new QTimer(this);
    readAhead->setSingleShot(true);
    const auto readSoon = [readAhead] {
        if (!readAhead->isActive())
            readAhead->start(readAheadMs);
    };
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] { m_isWorkedOn = true; });
    connect(this, &Composer::draftChanged, readAhead, readSoon);
    connect(&session.attacher(), &Attacher::changed, readAhead, readSoon);
    connect(readAhead, &QTimer::timeout, this, [this] {
        if (m_isWorkedOn && (hasText() || !m_files->paths().isEmpty()))
            m_session.readAhead(m_text->toPlainText(), m_files->paths());
    });
    connect(m_text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &Composer::refresh);
    connect(&session, &ChatSession::activityChanged, this, &Composer::refresh);
    connect(&session, &ChatSession::infoChanged, this, &Composer::refresh);
    refresh();
}

void Composer::saveDrafts(JsonObject& drafts) const
{
    if (hasText())
        drafts["message"] = m_text->toPlainText();
    m_files->save(drafts);
    m_session.nextMessages().save(drafts);
}

bool Composer::hasText() const
{
    return !m_text->document()->isEmpty();
}

void Composer::setText(const QString& text)
{
    m_text->setPlainText(text);
    m_text->moveCursor(QTextCursor::End);
    m_text->setFocus();
}

void Composer::chooseAttachments()
{
    chooseFiles(this, tr("Attach files"), {}, [this](const QStringList& paths) { attach(paths); });
}

void Composer::chooseFolder()
{
    retort::chooseFolder(this, tr("Attach a folder"), [this](const QString& path) { attach({path}); });
}

void Composer::attach(const QStringList& paths)
{
    m_isWorkedOn = true;
    m_files->add(paths);
}

void Composer::attachFrom(const QMimeData& data)
{
    if (const QStringList paths = localFiles(data); !paths.isEmpty())
        attach(paths);
    else if (holdsAttachment(data))
        m_files->addPicture(data.imageData().value<QImage>());
    else
        m_files->addText(data.text());
}

bool Composer::canSend() const
{
    return !m_isSending && !m_files->isSavingPaste() &&
           (!m_text->toPlainText().trimmed().isEmpty() || !m_files->paths().isEmpty());
}

void Composer::send()
{
    if (!canSend())
        return;
    if (m_session.isLoading()) {
        const auto once = Qt::ConnectionType(Qt::QueuedConnection | Qt::UniqueConnection | Qt::SingleShotConnection);
        connect(&m_session, &ChatSession::settled, this, &Composer::send, once);
        return;
    }
    if (m_session.isWorking())
        return enqueue();
    const QString text = m_text->toPlainText();
    const QStringList files = m_files->paths();
    m_isSending = true;
    whenDone(m_session.send(text, files), this, [this, text, files](const Result<>& taken) {
        m_isSending = false;
        refresh();
        if (!taken) {
            emit failed(taken.error());
            return;
        }
        // Whatever was typed or dropped while the files were being copied stays.
        if (const QString now = m_text->toPlainText(); now.startsWith(text))
            setText(now.sliced(text.size()));
        m_files->remove(files);
        emit sent();
    });
}

void Composer::enqueue()
{
    if (const Result<> queued = m_session.nextMessages().add(m_text->toPlainText(), m_files->paths()); !queued) {
        emit failed(queued.error());
        return;
    }
    m_files->handOver(QStringList(m_files->paths()));
    setText({});
    emit sent();
}

void Composer::takeBack(int number)
{
    const std::optional<QueuedMessage> message = m_session.nextMessages().takeBack(number);
    if (!message)
        return;
    setText(hasText() ? message->text + "\n\n" + m_text->toPlainText() : message->text);
    attach(message->files);
}

void Composer::onFileNamed(const QString& path)
{
    // Attached again, it would be loaded again, over the variable that the chat has worked on since.
    const auto bringsIt = [&](const Entry& entry) {
        const auto* message = entry.as<UserMessage>();
        return message && std::ranges::any_of(message->attachments,
                                              [&](const Attachment& each) { return each.file.path == path; });
    };
    if (mayHoldTable(path) && std::ranges::none_of(m_session.log().entries(), bringsIt))
        attach({m_session.folders().workspace + '/' + path});
}

void Composer::refresh()
{
    const int lines = std::clamp(int(m_text->document()->size().height()), fewestLines, mostLines);
    m_text->setFixedHeight(lines * m_text->fontMetrics().lineSpacing() + 2 * int(m_text->document()->documentMargin()) +
                           4);
    const bool busy = m_session.isWorking();
    m_send->setEnabled(canSend());
    m_send->setLabel(busy && !m_isSending ? tr("Queue") : tr("Send"));
    m_send->setVisible(!busy || canSend());
    m_text->setPlaceholderText(busy ? tr("Enter queues your next message. Esc stops.")
                                    : tr("Ask about your data, drop files here, or name one with @"));
    m_text->viewport()->update(); // Qt does not for a new placeholder.
    m_stop->setVisible(busy);
    m_model->setLabel(fontMetrics().elidedText(modelName(m_session.settings().model), Qt::ElideRight, 200) + " ▾");
}

bool Composer::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    if (event->type() == QEvent::FocusOut)
        m_names->dismiss();
    if (event->type() == QEvent::ShortcutOverride && m_names->wantsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return event->type() == QEvent::KeyPress ? takeKey(*static_cast<QKeyEvent*>(event))
                                             : QWidget::eventFilter(watched, event);
}

bool Composer::takeKey(const QKeyEvent& press)
{
    const int key = press.key();
    const bool isPlain = !(press.modifiers() & ~Qt::KeypadModifier);
    const QList<QueuedMessage>& queued = m_session.nextMessages().waiting();
    if (m_names->wantsKey(press))
        m_names->takeKey(press);
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !press.modifiers().testFlag(Qt::ShiftModifier))
        send();
    else if (key == Qt::Key_Up && isPlain && !hasText() && !queued.isEmpty())
        takeBack(queued.last().number);
    else
        return isPlain && (key == Qt::Key_Up || key == Qt::Key_Down) &&
               m_recall.step(m_session.log(), key == Qt::Key_Up);
    return true;
}

void Composer::dragEnterEvent(QDragEnterEvent* event)
{
    acceptIfAttachment(*event);
}

void Composer::dropEvent(QDropEvent* event)
{
    attachFrom(*event->mimeData());
    setFocus();
    acceptAsCopy(*event);
}

void Composer::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const theme::Colours& colours = theme::colours();
    theme::drawRounded(painter, rect(), theme::cardRadius, colours.page,
                       m_text->hasFocus() ? colours.muted() : colours.border);
}

} // namespace retort
