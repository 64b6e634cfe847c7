#include "ui/chat/composer.h"

#include "ui/dialogs.h"
#include "ui/theme/flat_style.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QJsonArray>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QPlainTextEdit>

namespace retort {
namespace {

constexpr int fewestLines = 2;
constexpr int mostLines = 10;
constexpr qsizetype mostChips = 3;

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

QStringList localFiles(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

Composer::Composer(ChatSession& session)
    : m_session(session), m_text(new QPlainTextEdit), m_chips(holding(row({}))), m_model(new Button({}, Look::Link)),
      m_send(new Button(tr("Send"))), m_stop(new Button(tr("Stop")))
{
    m_text->setAccessibleName(tr("Message"));
    m_text->setPlaceholderText(tr("Ask about your data, or drop files here"));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setTabChangesFocus(true);
    m_text->setAcceptDrops(false);
    m_text->viewport()->setAcceptDrops(false);
    m_text->installEventFilter(this);
    setFocusProxy(m_text);
    auto* attach = new Button(tr("Attach"), Look::Link);
    attach->setIcon(theme::icon("file"));
    for (Button* quiet : {attach, m_model})
        quiet->setTone(theme::Tone::Neutral);
    m_model->setTip(tr("Change this chat's model"));
    setLayout(column({m_chips, m_text, holding(row({attach, m_model, nullptr, m_send, m_stop}))}, 2));
    layout()->setContentsMargins(10, 8, 8, 8);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    m_text->setPlainText(session.info().drafts["message"].toString());
    m_files = session.info().drafts["files"].toVariant().toStringList();
    connect(attach, &Button::clicked, this, &Composer::chooseAttachments);
    connect(m_model, &Button::clicked, this, &Composer::modelClicked);
    connect(m_send, &Button::clicked, this, &Composer::send);
    connect(m_stop, &Button::clicked, &session, &ChatSession::stop);
    connect(m_text, &QPlainTextEdit::textChanged, this, &Composer::draftChanged);
    connect(this, &Composer::draftChanged, this, &Composer::refresh);
    connect(m_text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &Composer::refresh);
    connect(&session, &ChatSession::activityChanged, this, &Composer::refresh);
    connect(&session, &ChatSession::infoChanged, this, &Composer::refresh);
    showAttachments();
}

void Composer::saveDrafts(QJsonObject& drafts) const
{
    if (hasText())
        drafts["message"] = m_text->toPlainText();
    if (!m_files.isEmpty())
        drafts["files"] = QJsonArray::fromStringList(m_files);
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
    chooseFiles(this, {}, [this](const QStringList& paths) { attach(paths); });
}

void Composer::attach(const QStringList& paths)
{
    for (const QString& path : paths) {
        const QFileInfo file(path);
        if (file.isDir())
            emit failed(tr("%1 is a folder. Attach the files in it.").arg(file.fileName()));
        else if (!m_files.contains(file.absoluteFilePath()))
            m_files << file.absoluteFilePath();
    }
    showAttachments();
}

void Composer::showAttachments()
{
    auto* chips = static_cast<QBoxLayout*>(m_chips->layout());
    while (const std::unique_ptr<QLayoutItem> item{chips->takeAt(0)}) {
        if (item->widget()) {
            item->widget()->hide();
            item->widget()->deleteLater();
        }
    }
    const auto addChip = [&](const QString& label, const QStringList& paths) {
        auto* chip = new Button(fontMetrics().elidedText(label, Qt::ElideMiddle, 130) + "  ×", Look::Chip);
        chip->setTone(theme::Tone::Accent);
        chip->setTip(tr("Remove %1").arg(paths.join('\n')));
        connect(chip, &Button::clicked, this, [this, paths] {
            m_files.removeIf([&](const QString& path) { return paths.contains(path); });
            showAttachments();
        });
        chips->addWidget(chip);
    };
    const qsizetype single = m_files.size() > mostChips ? mostChips - 1 : m_files.size();
    for (const QString& path : m_files.first(single))
        addChip(QFileInfo(path).fileName(), {path});
    if (single < m_files.size())
        addChip(tr("%L1 more").arg(m_files.size() - single), m_files.sliced(single));
    chips->addStretch();
    m_chips->setVisible(!m_files.isEmpty());
    emit draftChanged();
}

void Composer::send()
{
    if (!m_send->isEnabled())
        return;
    const QString text = m_text->toPlainText();
    const QStringList files = m_files;
    m_session.send(text, files).then(this, [this, text, files](const Result<>& taken) {
        if (!taken) {
            emit failed(taken.error());
            return;
        }
        // Whatever was typed or dropped while the files were being copied stays.
        if (const QString now = m_text->toPlainText(); now.startsWith(text))
            setText(now.sliced(text.size()));
        m_files.removeIf([&](const QString& path) { return files.contains(path); });
        showAttachments();
        emit sent();
    });
}

void Composer::refresh()
{
    const int lines = std::clamp(int(m_text->document()->size().height()), fewestLines, mostLines);
    m_text->setFixedHeight(lines * m_text->fontMetrics().lineSpacing() + 2 * int(m_text->document()->documentMargin()) +
                           4);
    const bool busy = m_session.isBusy();
    m_send->setEnabled(!busy && (!m_text->toPlainText().trimmed().isEmpty() || !m_files.isEmpty()));
    m_send->setVisible(!busy);
    m_stop->setVisible(busy);
    m_model->setLabel(fontMetrics().elidedText(modelName(m_session.settings().model), Qt::ElideRight, 200) + " ▾");
}

bool Composer::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    if (event->type() != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);
    auto* key = static_cast<QKeyEvent*>(event);
    if ((key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) &&
        !key->modifiers().testFlag(Qt::ShiftModifier)) {
        send();
        return true;
    }
    const QMimeData* pasted = key == QKeySequence::Paste ? QGuiApplication::clipboard()->mimeData() : nullptr;
    if (!pasted || localFiles(*pasted).isEmpty())
        return false;
    attach(localFiles(*pasted));
    return true;
}

void Composer::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const theme::Colours& colours = theme::colours();
    theme::drawRounded(painter, rect(), theme::cardRadius, colours.page,
                       m_text->hasFocus() ? colours.muted() : colours.border);
}

} // namespace retort
