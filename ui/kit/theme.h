#pragma once

#include "core/chat/settings/app_settings.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace retort::theme {

namespace space {
inline constexpr int small = 4;
inline constexpr int medium = 8;
inline constexpr int large = 14;
inline constexpr int page = 22;
} // namespace space

inline constexpr int cornerRadius = 6;
inline constexpr int cardRadius = 10;
inline constexpr int barHeight = 46;
inline constexpr int widestColumn = 780; ///< Of the chat.

enum class Tone { Neutral, Accent, Good, Warning, Bad };

struct ToneColours {
    QColor text;
    QColor fill;
};

struct Colours {
    QColor page;
    QColor panel;
    QColor code;
    QColor border;
    QColor text;
    QColor onAccent;
    std::array<ToneColours, 5> tones;
    std::array<QColor, 16> terminal;

    const ToneColours& operator[](Tone tone) const { return tones.at(std::size_t(tone)); }
    const QColor& muted() const { return (*this)[Tone::Neutral].text; }
    const QColor& accent() const { return (*this)[Tone::Accent].text; }
};

/// Sets the style, and from then on follows the system's scheme.
void install();
void setAppearance(Appearance appearance);

/// In percent. Also rescales the fonts that widgets were given.
void setZoom(int percent);
int zoom();
/// For a size that holds text, and so must grow with the zoom.
int scaled(int pixels);

bool isDark();
const Colours& colours();

QFont boldFont();
QFont smallFont();
QFont titleFont();
QFont codeFont();

/// One of resources/icons, in a grey that suits both schemes.
QIcon icon(const QString& name);

} // namespace retort::theme
