#pragma once

#include "ui/panes/data/catalog_tree.h"

#include <QTimer>

class QLabel;
class QLineEdit;
class QStackedWidget;

namespace retort {

class Banner;
class Button;
class DriverPanel;
class SampleTable;

/// Browses a chat's databases, and in their place shows a table's first rows. It reads nothing while out of sight.
class DataView : public QWidget {
    Q_OBJECT

public:
    explicit DataView(GrantedDatabases& databases);

signals:
    /// The user wants to give the chat a database.
    void databaseWanted();
    /// The user wants to go on from this SQL cell.
    void queryStarted(const QString& cell);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeInvitation();
    void reload();
    void refresh();
    void showSample();
    void showTree();
    void showFault(const QString& connection, const DatabaseFault& fault);
    void startQuery();

    GrantedDatabases& m_databases;
    QStackedWidget* m_pages;
    QWidget* m_invitation;
    QWidget* m_browser;
    QLineEdit* m_search;
    Button* m_back;
    Button* m_refresh;
    DriverPanel* m_drivers;
    Banner* m_problem;
    QStackedWidget* m_views;
    CatalogTree* m_tree;
    SampleTable* m_sample;
    QLabel* m_note;
    Button* m_showSample;
    Button* m_query;
    QTimer m_typingPause;
    Latest m_sampling;
    bool m_isStale = true;
};

} // namespace retort
