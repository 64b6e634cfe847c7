#pragma once

#include "tests/ui/desk.h"

class QTreeWidgetItem;

namespace retort::testing {

/// A small window for working with files. What it would hand to the desktop lands in `opened`.
class FilesDesk : public QObject, public Desk {
    Q_OBJECT

public:
    explicit FilesDesk(QList<ScriptedReply> replies = {});
    ~FilesDesk() override;

    QList<QUrl> opened;

    /// Has a run write the file, which the pane then shows.
    [[nodiscard]] bool write(const QString& name, const QByteArray& content) const;
    static void choose(const QString& list, const QString& item);
    /// The line of the visible tree of files that has this text; else null.
    static QTreeWidgetItem* inTree(const QString& name);
    /// Clicks that line, after showing the tree if need be.
    [[nodiscard]] static bool chooseFile(const QString& name);
    [[nodiscard]] static bool chooseAction(const QString& name);
    [[nodiscard]] bool answerFileDialog(const QString& path) const;
    /// Waits for a text view of that name to hold the text.
    [[nodiscard]] static bool reads(const QString& view, const QString& text);

private slots:
    void open(const QUrl& url) { opened << url; }
};

} // namespace retort::testing
