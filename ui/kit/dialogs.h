#pragma once

#include <QSize>
#include <QStringList>

#include <functional>

class QWidget;

namespace retort {

/// Gives a window that size, as far as its screen has room for it and a title bar.
void resizeOnScreen(QWidget& window, QSize size);

// Each of these returns at once, shows its text as plain text, and calls back only if the user goes ahead.

void showMessage(QWidget* parent, const QString& text);

/// Cancel is the default.
void confirm(QWidget* parent, const QString& question, const QString& detail, const QString& action,
             const std::function<void()>& onConfirmed);

void askText(QWidget* parent, const QString& question, const QString& initial, const QString& action,
             const std::function<void(const QString&)>& onAnswered);

void chooseFiles(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QStringList&)>& onChosen);
void chooseFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& onChosen);
void chooseSavePath(QWidget* parent, const QString& title, const QString& name,
                    const std::function<void(const QString&)>& onChosen);

} // namespace retort
