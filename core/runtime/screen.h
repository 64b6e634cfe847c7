#pragma once

#include <QCoreApplication>

#include <cstdint>
#include <string>

namespace retort {

struct TextStyle {
    int colour = -1;
    bool bold = false;
    bool fromStderr = false;
};

/// Text as a terminal would leave it, in bounded memory: the head, the tail, and a count of what lay between.
class Screen {
    Q_DECLARE_TR_FUNCTIONS(Screen)

public:
    /// Keeps at least `kept` characters at each end.
    explicit Screen(qsizetype kept);

    void write(std::u32string_view text, const TextStyle& style);
    void moveToColumn(qsizetype column);
    void moveColumns(qsizetype count);
    void moveRows(int count);
    void eraseToLineEnd();
    void eraseToLineStart();

    bool isEmpty() const { return m_tail.empty(); }
    /// Without styles, and at most `maxBytes` of UTF-8 besides the line about what is left out.
    QString plainText(qsizetype maxBytes, bool* isCut = nullptr) const;
    /// See console_text.h.
    QString consoleText() const;
    /// The same, of at most so many bytes of text, and with any number of lines.
    QString consoleText(qsizetype maxBytes) const;

private:
    void append(std::u32string_view text, char32_t bits);
    void put(char32_t cell);
    void newLine();
    void trim();
    std::size_t lineEnd() const;
    static QString omission(qint64 characters);

    // A cell is a character with its style in the bits above Unicode's 21. Line feeds have no style.
    std::size_t m_kept;
    std::u32string m_head;
    qint64 m_omitted = 0;
    std::u32string m_tail;
    std::size_t m_lineStart = 0;
    std::size_t m_cursor = 0;
};

} // namespace retort
