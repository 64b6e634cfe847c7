#pragma once

#include "core/features/export/export_steps.h"

namespace retort {

QByteArray toNotebook(const ChatText& chat);
QByteArray toMarkdownPage(const ChatText& chat);
QByteArray toHtmlPage(const ChatText& chat);
QByteArray toScript(const ChatText& chat);

// The parts of pages that a notebook has too.
QString markdownHeading(const ChatText& chat);
/// `pictures` collects the link definitions that must follow somewhere in the same document.
QString markdownOf(const ExportStep& step, QStringList& pictures);
QString htmlTable(const InlineTable& table, const QList<int>& rightAligned = {});

// The parts of the web page that a report has too.
/// `kind` is its class.
QString htmlElement(const QString& tag, const QString& html, const QString& kind = {});
QString textElement(const QString& tag, const QString& text, const QString& kind = {});
QString codeHtml(const QString& code);
QString pictureHtml(const Shown& picture);
/// Links to the chat's files become their text.
QString withoutFileLinks(QString html);
/// With a policy that lets it load and run nothing. `styleSheet` is a resource.
QByteArray htmlDocument(const QString& title, const QString& styleSheet, const QString& body);

} // namespace retort
