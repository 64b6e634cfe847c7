#pragma once

#include "core/base/json.h"
#include "core/session/cell_queue.h"
#include "ui/panes/editor/cell_marks.h"

#include <QWidget>

namespace retort {

class CodeEditor;

/// The page of one of the user's own tabs in the editor: scratch code, a notebook's cells, or a file.
class Sheet : public QWidget {
    Q_OBJECT

public:
    enum class Part { Current, Selection, All };

    ~Sheet() override;

    /// The one that the user is in; null in a notebook without code.
    virtual CodeEditor* editor() const = 0;
    virtual bool isEmpty() const = 0;
    /// Whether it holds code, as a file of notes does not.
    virtual bool canRun() const { return true; }
    /// What running that part means. The cursor moves on from a line or a cell that is run alone.
    virtual QList<CodeCell> takeToRun(Part part) = 0;
    /// Marks its code, and returns what there is to say about that of `editor`.
    virtual CellMarks showMarks(const ErrorPlace& followed) = 0;
    /// False unless it still holds the code that failed there.
    virtual bool goTo(const ErrorPlace& place) = 0;
    virtual JsonObject stored() const = 0;

signals:
    void edited();
    /// `editor` is another one now.
    void editorChanged();
    void editorAdded(retort::CodeEditor* editor);
    void runRequested(retort::Sheet::Part part);
};

} // namespace retort
