#include "ui/panes/editor/file_sheet.h"

#include "core/agent/proposals.h"
#include "core/base/text.h"
#include "core/files/content.h"
#include "core/files/protected_folders.h"
#include "core/runtime/languages.h"
#include "core/session/chat_session.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/panes/editor/scratch_sheet.h"
#include "ui/viewers/code/code_editor.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QScrollBar>

namespace retort {
namespace {

const Language* languageOfFile(const QString& path)
{
    return languageForEnding(QFileInfo(path).suffix().toLower());
}

QString syntaxTagOfFile(const QString& path)
{
    if (const Language* language = languageOfFile(path))
        return language->id;
    return QFileInfo(path).suffix().isEmpty() ? "txt" : QFileInfo(path).suffix().toLower();
}

} // namespace

FileSheet::FileSheet(ChatSession& session, const Json& tab)
    : m_session(session), m_workspace(resolvedPath(session.folders().workspace)), m_path(tab["file"].toString()),
      m_canRun(languageOfFile(m_path)),
      m_text(new ScratchSheet(session, {syntaxTagOfFile(m_path), tab["text"].toString()})), m_news(new Banner),
      m_facts(new ElidedLabel), m_save(new Button(tr("Save"))), m_watch(*this, m_workspace),
      m_baseHash(tab["base"].toString())
{
    CodeEditor* box = m_text->editor();
    box->setAccessibleName(tr("Text of %1").arg(revealHidden(m_path)));
    box->setPlaceholderText({});
    box->document()->setModified(tab["text"].isString());
    box->installEventFilter(this);
    m_facts->setForegroundRole(QPalette::PlaceholderText);
    m_save->setTip(tr("Save the file (%1)").arg(QKeySequence(QKeySequence::Save).toString(QKeySequence::NativeText)));
    QWidget* footer = holding(row({m_facts, m_save}));
    footer->layout()->setContentsMargins(theme::space::medium, theme::space::small, theme::space::medium,
                                         theme::space::small);
    QBoxLayout* parts = column({m_news, m_text, rule(), footer});
    parts->setStretchFactor(m_text, 1);
    setLayout(parts);
    setFocusProxy(box);

    connect(m_text, &Sheet::edited, this, &Sheet::edited);
    connect(box, &CodeEditor::modificationChanged, this, &FileSheet::refresh);
    connect(m_save, &Button::clicked, this, &FileSheet::save);
    connect(m_news, &Banner::actionClicked, this, &FileSheet::takeDiskVersion);
    connect(&m_watch, &FileWatch::changed, this, &FileSheet::read);
    m_watch.watch(m_path);
    refresh();
}

QStringList FileSheet::unsavedIn(const JsonObject& drafts)
{
    QStringList paths;
    for (const Json& tab : drafts["tabs"].toArray()) {
        if (tab["file"].isString() && tab["text"].isString())
            paths << tab["file"].toString();
    }
    return paths;
}

CodeEditor* FileSheet::editor() const
{
    return m_text->editor();
}

bool FileSheet::isUnsaved() const
{
    return m_isGone || m_text->editor()->document()->isModified();
}

bool FileSheet::isEmpty() const
{
    return editor()->document()->isEmpty();
}

QList<CodeCell> FileSheet::takeToRun(Part part)
{
    return m_canRun ? m_text->takeToRun(part) : QList<CodeCell>();
}

CellMarks FileSheet::showMarks(const ErrorPlace& followed)
{
    return m_canRun && editor()->document()->characterCount() <= maxCodeLength ? m_text->showMarks(followed)
                                                                               : CellMarks();
}

bool FileSheet::goTo(const ErrorPlace& place)
{
    return m_canRun && m_text->goTo(place);
}

JsonObject FileSheet::stored() const
{
    if (!isUnsaved())
        return {{"file", m_path}};
    return {{"file", m_path}, {"text", editor()->code()}, {"base", m_baseHash}};
}

void FileSheet::read()
{
    if (!m_isSaving) {
        whenDone(QtConcurrent::run(&EditedText::read, m_workspace, m_path), m_reading.renew(),
                 [this](const Result<EditedText>& file) { onRead(file); });
    }
}

void FileSheet::onRead(const Result<EditedText>& file)
{
    m_isGone = !file && !m_baseHash.isEmpty();
    m_onDisk = file.value_or(m_onDisk);
    if (!file)
        m_news->present((m_isGone ? tr("The file can no longer be read. %1") : tr("The file cannot be opened. %1"))
                            .arg(file.error()));
    else if (file->hash == m_baseHash)
        m_news->clear();
    else if (!editor()->document()->isModified() || editor()->code() == file->text)
        takeDiskVersion();
    else
        m_news->present(tr("The file has changed on disk since you began to edit it."), theme::Tone::Warning,
                        tr("Load that version"));
    refresh();
}

void FileSheet::takeDiskVersion()
{
    const int position = editor()->textCursor().position();
    const int scrolled = editor()->verticalScrollBar()->value();
    if (editor()->code() != m_onDisk.text)
        editor()->document()->isModified() ? editor()->replaceCode(m_onDisk.text) : editor()->setCode(m_onDisk.text);
    QTextCursor cursor = editor()->textCursor();
    cursor.setPosition(std::min(position, editor()->document()->characterCount() - 1));
    editor()->setTextCursor(cursor);
    editor()->verticalScrollBar()->setValue(scrolled);
    editor()->document()->setModified(false);
    m_baseHash = m_onDisk.hash;
    m_news->clear();
    refresh();
}

void FileSheet::save()
{
    if (isUnsaved() && !m_isSaving)
        write(m_baseHash);
}

void FileSheet::write(const QString& formerHash)
{
    const auto complain = [this](const QString& reason) {
        m_news->present(
            tr("Not saved: %1. Your text stays here.").arg(reason.endsWith('.') ? reason.chopped(1) : reason),
            theme::Tone::Bad);
    };
    const QString text = editor()->code();
    const Result<QByteArray> bytes = m_onDisk.bytesOf(text);
    if (!bytes)
        return complain(bytes.error());
    m_isSaving = true;
    m_reading.cancel();
    refresh();
    const auto onWritten = [this, text, hash = hashOf(*bytes), complain](const Result<bool>& written) {
        m_isSaving = false;
        if (!written) {
            complain(written.error());
        } else if (!*written) {
            read();
            confirm(window(), tr("Overwrite %1?").arg(revealHidden(m_path)),
                    tr("It has been changed or deleted on disk since you began to edit it. Your text takes its place."),
                    tr("Overwrite"), [self = QPointer(this)] { self ? self->write({}) : void(); });
        } else {
            m_baseHash = hash;
            m_isGone = false;
            // Cleared first, so that undoing never ends at the version before and calls that saved.
            editor()->document()->setModified(false);
            editor()->document()->setModified(editor()->code() != text);
            m_news->clear();
            emit edited();
        }
        refresh();
    };
    whenDone(m_session.saveFile(m_path, *bytes, formerHash), this, onWritten);
}

void FileSheet::refresh()
{
    // A chat that is open elsewhere keeps no drafts, so what was typed could be lost.
    if (const bool isFrozen = m_baseHash.isEmpty() || m_session.isLockedOut();
        m_text->editor()->isReadOnly() != isFrozen)
        m_text->editor()->setReadOnly(isFrozen);
    m_save->setEnabled(isUnsaved() && !m_isSaving);
    const QString state = m_isSaving ? tr("Saving…") : isUnsaved() ? tr("Unsaved changes") : tr("Saved");
    m_facts->setText(m_baseHash.isEmpty() ? revealHidden(m_path) : state + " · " + revealHidden(m_path));
    emit stateChanged();
}

bool FileSheet::eventFilter(QObject* watched, QEvent* event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save))
        return Sheet::eventFilter(watched, event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        save();
    return true;
}

} // namespace retort
