#include "ui/viewers/formula_cache.h"

#include "core/base/async.h"
#include "core/runtime/data/data_reader.h"
#include "core/session/chat_session.h"

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr qsizetype formulasAtOnce = 24;
constexpr qsizetype longestTex = 20'000;
constexpr int longestFormulaSide = 30'000;
// Some thirty thousand formulas. Any more stay as their source.
constexpr qsizetype mostFormulaBytes = 64 << 20;
constexpr auto longestTypesetting = 60s;
constexpr auto pauseAfterFailure = 30s;

} // namespace

QImage FormulaPicture::ink() const
{
    const QByteArray grey = qUncompress(packed);
    if (size.isEmpty() || grey.size() / size.height() < size.width())
        return {};
    QImage image = QImage(reinterpret_cast<const uchar*>(grey.constData()), size.width(), size.height(),
                          grey.size() / size.height(), QImage::Format_Grayscale8)
                       .copy();
    image.invertPixels();
    image.reinterpretAsFormat(QImage::Format_Alpha8);
    return image;
}

FormulaCache::FormulaCache(const ChatSession& session) : m_session(session)
{
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &FormulaCache::giveUp);
}

FormulaCache::~FormulaCache()
{
    m_answer.cancel();
}

FormulaPicture FormulaCache::picture(const Formula& formula)
{
    if (m_nextTry.hasExpired()) {
        for (const Key& key : std::exchange(m_unanswered, {}))
            m_pictures.remove(key);
    }
    const Key key(formula.tex, formula.isDisplay);
    if (!m_pictures.contains(key) && formula.tex.size() <= longestTex && m_bytes < mostFormulaBytes) {
        m_pictures.insert(key, {});
        m_wanted << key;
        if (m_wanted.size() == 1)
            QTimer::singleShot(0, this, &FormulaCache::askNext);
    }
    return m_pictures.value(key);
}

void FormulaCache::askNext()
{
    if (!m_asked.isEmpty() || m_wanted.isEmpty())
        return;
    m_asked = m_wanted.mid(0, formulasAtOnce);
    m_wanted.remove(0, m_asked.size());
    JsonArray formulas;
    for (const auto& [tex, isDisplay] : std::as_const(m_asked))
        formulas << JsonArray{tex, isDisplay};
    const auto answer = m_session.data().ask(m_session.settings().sandboxChoice(), "formulas", {},
                                             {{"formulas", formulas}, {"size", FormulaPicture::fontPixels}});
    m_answer = QFuture<void>(answer);
    m_patience.start(longestTypesetting);
    whenDone(answer, this, [this](const Result<DataAnswer>& result) { result ? take(*result) : giveUp(); });
}

void FormulaCache::take(const DataAnswer& answer)
{
    m_patience.stop();
    qint64 start = 0;
    for (qsizetype index = 0; index < m_asked.size(); ++index) {
        const Json facts = answer.json["pictures"][index];
        const QSize size(facts["width"].toInt(), facts["height"].toInt());
        const qint64 length = qint64(facts["stride"].toInt()) * size.height();
        if (size.isEmpty() || std::max(size.width(), size.height()) > longestFormulaSide ||
            facts["stride"].toInt() < size.width() || length > answer.bytes.size() - start) {
            start += std::clamp<qint64>(length, 0, answer.bytes.size() - start);
            continue;
        }
        const FormulaPicture picture{size, std::clamp(facts["baseline"].toInt(), 0, size.height()),
                                     qCompress(answer.bytes.sliced(start, length), 1)};
        m_pictures.insert(m_asked[index], picture);
        m_bytes += picture.packed.size();
        start += length;
    }
    m_asked.clear();
    askNext();
    emit drawn();
}

void FormulaCache::giveUp()
{
    m_patience.stop();
    m_answer.cancel();
    m_unanswered += std::exchange(m_asked, {}) + std::exchange(m_wanted, {});
    m_nextTry.setRemainingTime(pauseAfterFailure);
}

} // namespace retort
