#pragma once

#include "ui/panes/editor/sheet.h"

class QStackedWidget;
class QTabBar;

namespace retort {

struct Notebook;

/// The user's own tabs, which follow the editor's fixed ones. There is always at least one.
class SheetTabs : public QObject {
    Q_OBJECT

public:
    /// Both hold the fixed tabs already.
    SheetTabs(ChatSession& session, QTabBar& tabs, QStackedWidget& pages);

    /// From the chat's drafts.
    void restore();
    void save(JsonObject& drafts) const;

    const QList<Sheet*>& all() const { return m_sheets; }
    /// Null while a fixed tab is in front.
    Sheet* inFront() const;
    /// The one that is in front, or was last.
    Sheet& latest() const { return *m_latest; }
    void show(Sheet& sheet);

    void addScratch();
    /// In a tab that holds just this code or none, else in a new one. Nothing is overwritten.
    void openInScratch(const CodeCell& content);
    void addNotebook(const QString& name, const Notebook& notebook);
    /// The text file at this path of the workspace, in the tab that has it if there is one.
    void openFile(const QString& path);
    // These two act on the latest. They ask first, unless nothing can be lost.
    void rename();
    void close();
    /// Through all tabs, the fixed ones too.
    void step(int tabs);

signals:
    void added(retort::Sheet* sheet);
    void changed();
    /// The user has asked for a tab, which is about to get the focus.
    void shown();

private:
    Sheet& add(const QString& name, Sheet* sheet);
    void remove(Sheet& sheet);
    int tabOf(const Sheet& sheet) const;
    QString nameOf(const Sheet& sheet) const;
    void setName(Sheet& sheet, const QString& name);
    QString freeName() const;
    void onTabChanged();

    ChatSession& m_session;
    QTabBar& m_tabs;
    QStackedWidget& m_pages;
    int m_fixedTabs;
    QList<Sheet*> m_sheets;
    Sheet* m_latest = nullptr;
};

} // namespace retort
