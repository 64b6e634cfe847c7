#pragma once

#include "core/runtime/output_item.h"
#include "core/runtime/screen.h"

namespace retort {

/// What a run has shown so far, in order and within limits, with Jupyter's updates and clearing.
class OutputList {
    Q_DECLARE_TR_FUNCTIONS(OutputList)

public:
    /// Of all that is not printed. The result is kept whatever came before it.
    static constexpr qsizetype maxDisplays = 1000;
    static constexpr qint64 maxFormBytes = 256 << 20;
    static constexpr qint64 maxTextCharacters = 8 << 20;

    OutputList();
    Q_DISABLE_COPY_MOVE(OutputList)

    /// Where printed text goes.
    Screen* screen() { return &m_stretch; }

    /// False if there is no room for it. `key` is for `showFileInstead`.
    bool add(const OutputItem& item, const QString& id, int key);
    /// Replaces the items that have this id. False if there is none.
    bool update(const OutputItem& item, const QString& id, int key);
    void clear();
    /// A workspace file shows this picture too, and takes its place. Without a path, the picture just goes.
    void showFileInstead(int key, const QString& path);

    QList<OutputItem> items() const;
    /// What there was no room for, as a sentence; empty if nothing.
    QString loss() const;

private:
    struct Slot {
        OutputItem item;
        QString id;
        int key = -1;
    };
    struct Weight {
        qint64 bytes = 0;
        qint64 characters = 0;
    };

    static Weight weightOf(const OutputItem& item);
    bool takeRoom(const Weight& wanted, const Weight& freed, bool always);
    void endStretch();

    QList<Slot> m_slots;
    Screen m_stretch; ///< What was printed since the last display.
    Weight m_weight;
    qsizetype m_displays = 0;
    qint64 m_printedCharacters = 0;
    qint64 m_lost = 0;
    bool m_hasResult = false;
};

} // namespace retort
