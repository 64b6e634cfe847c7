#pragma once

#include "ui/panes/editor/sheet.h"
#include "ui/viewers/code/line_edits.h"

namespace retort {

/// The user's own code, run whole or in pieces.
class ScratchSheet : public Sheet {
    Q_OBJECT

public:
    ScratchSheet(const ChatSession& session, const CodeCell& content);

    CodeEditor* editor() const override { return m_editor; }
    bool isEmpty() const override;
    QList<CodeCell> takeToRun(Part part) override;
    CellMarks showMarks(const ErrorPlace& followed) override;
    bool goTo(const ErrorPlace& place) override;
    JsonObject stored() const override;

private:
    /// The latest run of what is here now: of all of it, or of the piece that was run last.
    std::pair<Cell, CodeOrigin> lastRun() const;
    void moveBelow(int line);

    const ChatSession& m_session;
    CodeEditor* m_editor;
    CodePiece m_piece;
};

} // namespace retort
