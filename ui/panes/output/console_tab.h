#pragma once

#include "core/features/review/error_places.h"
#include "ui/panes/output/output_tab.h"
#include "ui/panes/transcript/chat_action.h"

namespace retort {

class Banner;
class ChatSession;
class ConsoleView;
class FileActions;
class OutputView;

/// What one run has shown, live while it runs.
class ConsoleTab : public OutputTab {
    Q_OBJECT

public:
    ConsoleTab(const ChatSession& session, FileActions& files);

    QString title() const override { return tr("Output"); }
    bool showRun(EntryId cell) override;
    void noteRun(EntryId cell) override;

    EntryId shownRun() const { return m_shown; }
    /// Whether what is shown came from a run that was still under way.
    bool isLive() const { return m_live; }
    /// Selects the line of the run shown which a figure comes from.
    void showLine(const QString& line);

signals:
    void requested(const retort::ChatAction& wanted);
    /// The user follows a line of a traceback.
    void placeChosen(const retort::ErrorPlace& place);

private:
    void refresh();
    void followLine(const QString& line);

    const ChatSession& m_session;
    ConsoleView* m_console; ///< For text alone, however long.
    OutputView* m_items;    ///< For anything else.
    Banner* m_unprinted;
    Banner* m_longOutput;
    QList<ErrorPlace> m_places;
    EntryId m_shown = 0;
    bool m_live = false;
};

} // namespace retort
