#include "core/base/json.h"

#include "core/base/json_repair.h"

#include <QCoreApplication>
#include <QDebug>
#include <QLocale>

#include <atomic>
#include <cmath>
#include <nlohmann/json.hpp>
#include <span>

namespace retort {
namespace {

using Tree = nlohmann::ordered_json;
using TreeMember = Tree::object_t::value_type;
using TreeMembers = Tree::object_t::Container;

/// Copying, comparing and writing recurse.
constexpr std::size_t maxJsonDepth = 1024;
/// Up to this many keys, a search is faster than a table.
constexpr qsizetype fewKeys = 32;

TreeMembers& membersOf(Tree& tree)
{
    return *tree.get_ptr<Tree::object_t*>();
}

const TreeMembers& membersOf(const Tree& tree)
{
    return *tree.get_ptr<const Tree::object_t*>();
}

/// A value that every Json may point at, and that none owns or changes.
template <Tree::value_t Kind>
std::shared_ptr<Tree> sharedEmpty()
{
    static Tree* const tree = new Tree(Kind);
    return {std::shared_ptr<Tree>(), tree};
}

/// UTF-8, in which half of a character is encoded as if it were a whole one, so that every QString comes back.
std::string treeString(QStringView text)
{
    if (text.isValidUtf16())
        return text.toUtf8().toStdString();
    std::string bytes;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (!text[at].isSurrogate())
            bytes += text.sliced(at, 1).toUtf8().toStdString();
        else if (at + 1 < text.size() && text.sliced(at, 2).isValidUtf16())
            bytes += text.sliced(at++, 2).toUtf8().toStdString();
        else
            bytes += threeByteForm(text[at].unicode());
    }
    return bytes;
}

/// The half of a character that starts at `at`, or 0.
char16_t halfAt(std::string_view bytes, std::size_t at)
{
    if (bytes[at] != '\xED' || at + 2 >= bytes.size() || uchar(bytes[at + 1]) < 0xA0)
        return 0;
    return char16_t(0xD000 | (bytes[at + 1] & 0x3F) << 6 | (bytes[at + 2] & 0x3F));
}

QString fromTreeString(std::string_view bytes)
{
    const auto decoded = [](std::string_view piece) {
        const QString text = QString::fromUtf8(piece.data(), qsizetype(piece.size()));
        // fromUtf8 drops a leading byte order mark.
        return piece.starts_with("\xEF\xBB\xBF") ? QChar(QChar::ByteOrderMark) + text : text;
    };
    QString text;
    std::size_t from = 0;
    for (std::size_t at = bytes.find('\xED'); at != bytes.npos; at = bytes.find('\xED', at + 1)) {
        if (const char16_t half = halfAt(bytes, at)) {
            text += decoded(bytes.substr(from, at - from)) + QChar(half);
            from = at + 3;
        }
    }
    return from == 0 ? decoded(bytes) : text + decoded(bytes.substr(from));
}

std::string treeKey(QAnyStringView key)
{
    return key.visit([]<typename View>(View view) {
        if constexpr (std::is_same_v<View, QStringView>)
            return treeString(view);
        else if constexpr (std::is_same_v<View, QLatin1StringView>)
            return treeString(view.toString());
        else
            return std::string(view.data(), std::size_t(view.size()));
    });
}

qsizetype searchKey(const TreeMembers& members, std::string_view key)
{
    const auto found = std::ranges::find(members, key, &TreeMember::first);
    return found == members.end() ? -1 : found - members.begin();
}

/// Whole numbers below `limit` are kept as integers, so each number has one spelling.
Tree numberTree(double value, double limit)
{
    const bool isWhole = value >= -limit && value < limit && value == std::trunc(value);
    return isWhole ? Tree(std::int64_t(value)) : Tree(value);
}

std::vector<const TreeMember*> sortedMembers(const Tree& object)
{
    std::vector<const TreeMember*> sorted;
    sorted.reserve(object.size());
    for (const TreeMember& member : membersOf(object))
        sorted.push_back(&member);
    std::ranges::sort(sorted, {}, &TreeMember::first);
    return sorted;
}

bool sameTrees(const Tree& a, const Tree& b)
{
    if (!a.is_structured() || !b.is_structured())
        return a.is_number_unsigned() == b.is_number_unsigned() && a == b;
    if (a.type() != b.type() || a.size() != b.size())
        return false;
    if (a.is_array())
        return std::equal(a.begin(), a.end(), b.begin(), sameTrees);
    return std::ranges::equal(sortedMembers(a), sortedMembers(b), [](const TreeMember* x, const TreeMember* y) {
        return x->first == y->first && sameTrees(x->second, y->second);
    });
}

/// The library's own writer cannot sort keys, spells numbers otherwise than stored hashes need, and refuses halves of
/// characters.
class TreeWriter {
public:
    explicit TreeWriter(Json::Form form) : m_form(form) {}

    QByteArray textOf(const Tree& tree)
    {
        write(tree);
        breakLine();
        return QByteArray::fromStdString(m_text);
    }

private:
    void write(const Tree& tree)
    {
        if (tree.is_string())
            writeString(*tree.get_ptr<const std::string*>());
        else if (tree.is_number())
            writeNumber(tree);
        else if (tree.is_boolean())
            m_text += tree.get<bool>() ? "true" : "false";
        else if (tree.is_array())
            writeAll("[]", *tree.get_ptr<const Tree::array_t*>(), [this](const Tree& item) { write(item); });
        else if (!tree.is_object())
            m_text += "null";
        else if (m_form == Json::Form::Canonical)
            writeAll("{}", sortedMembers(tree), [this](const TreeMember* member) { writeMember(*member); });
        else
            writeAll("{}", membersOf(tree), [this](const TreeMember& member) { writeMember(member); });
    }

    void writeAll(const char* brackets, const auto& items, const auto& writeOne)
    {
        m_text += brackets[0];
        ++m_depth;
        for (const auto& item : items) {
            if (&item != items.data())
                m_text += ',';
            breakLine();
            writeOne(item);
        }
        --m_depth;
        if (!items.empty())
            breakLine();
        m_text += brackets[1];
    }

    void writeMember(const TreeMember& member)
    {
        writeString(member.first);
        m_text += m_form == Json::Form::Indented ? ": " : ":";
        write(member.second);
    }

    void writeNumber(const Tree& number)
    {
        if (number.is_number_float() || (number.is_number_unsigned() && m_form == Json::Form::Canonical)) {
            const auto value = number.get<double>();
            m_text += std::isfinite(value) ? QByteArray::number(value, 'g', QLocale::FloatingPointShortest).constData()
                                           : "null";
        } else if (number.is_number_unsigned()) {
            m_text += std::to_string(number.get<std::uint64_t>());
        } else {
            m_text += std::to_string(number.get<std::int64_t>());
        }
    }

    void writeString(std::string_view bytes)
    {
        m_text += '"';
        std::size_t from = 0;
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            const uchar byte = bytes[at];
            const char16_t half = halfAt(bytes, at);
            if (byte >= ' ' && byte != '"' && byte != '\\' && !half)
                continue;
            m_text += bytes.substr(from, at - from);
            writeEscape(!half ? byte : m_form == Json::Form::WellFormed ? u'\uFFFD' : half);
            from = at + (half ? 3 : 1);
            at = from - 1;
        }
        m_text += bytes.substr(from);
        m_text += '"';
    }

    void writeEscape(char16_t unit)
    {
        constexpr std::u16string_view named = u"\n\"\\\t\r\b\f";
        m_text += '\\';
        if (const std::size_t place = named.find(unit); place != named.npos)
            m_text += "n\"\\trbf"[place];
        else
            m_text += ('u' + QByteArray::number(unit, 16).rightJustified(4, '0')).toStdString();
    }

    void breakLine()
    {
        if (m_form == Json::Form::Indented)
            m_text.append(1, '\n').append(4 * m_depth, ' ');
    }

    const Json::Form m_form;
    std::string m_text;
    std::size_t m_depth = 0;
};

/// Builds a tree from the parser's events. The library's own builder has no limit on depth, and takes quadratic time
/// over an ordered object.
class TreeBuilder {
public:
    explicit TreeBuilder(bool isRepaired) : m_isRepaired(isRepaired) {}

    std::optional<Tree> read(QByteArrayView text)
    {
        m_values.reserve(16);
        m_keys.reserve(16);
        if (!Tree::sax_parse(text.begin(), text.end(), this))
            return std::nullopt;
        return std::optional<Tree>(std::in_place, std::move(m_values.back()));
    }

    /// How many bytes were read up to the fault; nothing if the fault is the depth.
    std::optional<qsizetype> faultAt() const { return m_faultAt; }

    // NOLINTBEGIN(readability-identifier-naming): the library calls these by name.
    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value)
    {
        return std::in_range<std::int64_t>(value) ? add(std::int64_t(value)) : add(value);
    }
    bool number_float(double value, const std::string&) { return add(numberTree(value, 0x1p63)); }
    bool string(const std::string& text) { return add(m_isRepaired ? restoredJsonString(text) : text); }
    static bool binary(const Tree::binary_t&) { return false; }
    bool key(const std::string& text)
    {
        m_keys.push_back(m_isRepaired ? restoredJsonString(text) : text);
        return true;
    }
    bool start_array(std::size_t) { return open(); }
    bool start_object(std::size_t) { return open(); }

    bool end_array()
    {
        const std::span values = openValues();
        return close(Tree::array_t(std::move_iterator(values.begin()), std::move_iterator(values.end())));
    }

    bool end_object()
    {
        const std::span values = openValues();
        const std::span keys = std::span(m_keys).last(values.size());
        Tree object(Tree::value_t::object);
        TreeMembers& members = membersOf(object);
        members.reserve(values.size());
        QHash<QByteArrayView, qsizetype> places;
        const bool isLarge = std::ssize(values) > fewKeys;
        for (std::size_t at = 0; at < values.size(); ++at) {
            const qsizetype place = isLarge ? places.value(keys[at], -1) : searchKey(members, keys[at]);
            if (place >= 0) {
                members[place].second = std::move(values[at]);
                continue;
            }
            members.emplace_back(std::move(keys[at]), std::move(values[at]));
            if (isLarge)
                places.insert(members.back().first, std::ssize(members) - 1);
        }
        m_keys.resize(m_keys.size() - keys.size());
        return close(std::move(object));
    }

    bool parse_error(std::size_t position, const std::string&, const Tree::exception&)
    {
        m_faultAt = qsizetype(position);
        return false;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    template <typename Value>
    bool add(Value&& value)
    {
        m_values.emplace_back(std::forward<Value>(value));
        return true;
    }

    bool open()
    {
        m_starts.push_back(m_values.size());
        return m_starts.size() <= maxJsonDepth;
    }

    std::span<Tree> openValues() { return std::span(m_values).subspan(m_starts.back()); }

    bool close(Tree whole)
    {
        m_values.resize(m_starts.back());
        m_starts.pop_back();
        return add(std::move(whole));
    }

    const bool m_isRepaired;
    /// The contents of all arrays and objects that are still open, and where in m_values each starts.
    std::vector<Tree> m_values;
    std::vector<std::string> m_keys;
    std::vector<std::size_t> m_starts;
    std::optional<qsizetype> m_faultAt;
};

QString jsonFault(QByteArrayView text, qsizetype at)
{
    if (at >= text.size())
        return QCoreApplication::translate("Json", "the JSON ends too early");
    const QByteArrayView before = text.first(at);
    return QCoreApplication::translate("Json", "invalid JSON at line %1, column %2")
        .arg(before.count('\n') + 1)
        .arg(QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1)).size() + 1);
}

} // namespace

Result<Json> parseJson(QByteArrayView text)
{
    // The library takes a zero byte for the end of the text.
    std::optional<Tree> tree = text.contains('\0') ? std::nullopt : TreeBuilder(false).read(text);
    if (!tree) {
        TreeBuilder builder(true);
        tree = builder.read(repairedJson(text));
        if (const std::optional<qsizetype> fault = builder.faultAt())
            return failure(jsonFault(text, placeBeforeRepair(text, *fault - 1)));
    }
    if (!tree)
        return failure(QCoreApplication::translate("Json", "the JSON is nested too deeply"));
    return Json(std::make_shared<Tree>(std::move(*tree)));
}

QDebug operator<<(QDebug stream, const Json& json)
{
    return stream << (json.isUndefined() ? "undefined" : json.dump().constData());
}

Json::Json() : m_node(sharedEmpty<Tree::value_t::null>()) {}
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) & = default;
Json& Json::operator=(Json&& other) & noexcept = default;
Json::~Json() = default;

Json::Json(bool value) : m_node(std::make_shared<Tree>(value)) {}
Json::Json(qint64 value) : m_node(std::make_shared<Tree>(std::int64_t(value))) {}
Json::Json(double value) : m_node(std::make_shared<Tree>(numberTree(value, 0x1p53 + 2))) {}
Json::Json(const QString& text) : m_node(std::make_shared<Tree>(treeString(text))) {}

Json::Json(const QStringList& texts) : m_node(std::make_shared<Tree>(Tree::value_t::array))
{
    for (const QString& text : texts)
        m_node->emplace_back(treeString(text));
}

Json Json::fromText(QByteArrayView text)
{
    return parseJson(text).value_or(undefined());
}

Json::Type Json::type() const
{
    if (!m_node)
        return Type::Undefined;
    if (m_node->is_string())
        return Type::String;
    if (m_node->is_structured())
        return m_node->is_object() ? Type::Object : Type::Array;
    if (m_node->is_number())
        return Type::Number;
    return m_node->is_boolean() ? Type::Bool : Type::Null;
}

bool Json::toBool(bool fallback) const
{
    return isBool() ? m_node->get<bool>() : fallback;
}

int Json::toInt(int fallback) const
{
    const qint64 value = toInteger(fallback);
    return std::in_range<int>(value) ? int(value) : fallback;
}

qint64 Json::toInteger(qint64 fallback) const
{
    if (!isNumber() || m_node->is_number_unsigned())
        return fallback;
    const Tree number = m_node->is_number_float() ? numberTree(toDouble(), 0x1p63) : *m_node;
    return number.is_number_integer() ? number.get<std::int64_t>() : fallback;
}

double Json::toDouble(double fallback) const
{
    return isNumber() ? m_node->get<double>() : fallback;
}

QString Json::toString(const QString& fallback) const
{
    return isString() ? fromTreeString(*m_node->get_ptr<const std::string*>()) : fallback;
}

QString Json::toText() const
{
    return isNumber() || isBool() ? QString::fromLatin1(dump()) : toString();
}

QStringList Json::toStringList() const
{
    if (isString())
        return {toString()};
    QStringList texts;
    for (const Json& item : toArray())
        texts << item.toText();
    return texts;
}

JsonArray Json::toArray() const
{
    return isArray() ? JsonArray(m_node) : JsonArray();
}

JsonObject Json::toObject() const
{
    return isObject() ? JsonObject(m_node) : JsonObject();
}

Json Json::operator[](QAnyStringView key) const
{
    const qsizetype place = isObject() ? searchKey(membersOf(*m_node), treeKey(key)) : -1;
    return place < 0 ? undefined() : part(membersOf(*m_node)[place].second);
}

Json Json::operator[](qsizetype index) const
{
    return isArray() && std::size_t(index) < m_node->size() ? part((*m_node)[std::size_t(index)]) : undefined();
}

QByteArray Json::dump(Form form) const
{
    return m_node ? TreeWriter(form).textOf(*m_node) : Json().dump(form);
}

bool Json::equals(const Json& other) const
{
    return m_node == other.m_node || (m_node && other.m_node && sameTrees(*m_node, *other.m_node));
}

Tree& Json::edit(Type wanted)
{
    if (type() != wanted)
        m_node = std::make_shared<Tree>(wanted == Type::Array ? Tree::value_t::array : Tree::value_t::object);
    else if (m_node.use_count() != 1)
        m_node = std::make_shared<Tree>(*m_node);
    // Another thread may only just have let go of it.
    std::atomic_thread_fence(std::memory_order_acquire);
    return *m_node;
}

Tree Json::treeOf(Json value)
{
    if (value.m_node.use_count() == 1)
        return std::move(value.edit(value.type()));
    return value.m_node ? *value.m_node : Tree();
}

JsonArray::JsonArray() : Json(sharedEmpty<Tree::value_t::array>()) {}

JsonArray::JsonArray(std::initializer_list<Json> items) : JsonArray()
{
    for (const Json& item : items)
        append(item);
}

qsizetype JsonArray::size() const
{
    return isArray() ? qsizetype(m_node->size()) : 0;
}

bool JsonArray::contains(const Json& value) const
{
    return std::ranges::find(*this, value) != end();
}

void JsonArray::append(Json value)
{
    Tree item = treeOf(std::move(value));
    edit(Type::Array).push_back(std::move(item));
}

JsonArray& JsonArray::operator<<(Json value)
{
    append(std::move(value));
    return *this;
}

void JsonArray::replace(qsizetype index, Json value)
{
    Tree item = treeOf(std::move(value));
    if (index >= 0 && index < size())
        edit(Type::Array)[std::size_t(index)] = std::move(item);
}

Json JsonArray::takeAt(qsizetype index)
{
    if (index < 0 || index >= size())
        return undefined();
    Tree& items = edit(Type::Array);
    JsonArray taken(std::make_shared<Tree>(std::move(items[std::size_t(index)])));
    items.erase(std::size_t(index));
    return taken;
}

void JsonObject::Slot::operator=(Json value) &&
{
    // While it still shared the object's tree, the write would copy that.
    m_node.reset();
    m_object.insert(m_key, std::move(value));
}

JsonObject::JsonObject() : Json(sharedEmpty<Tree::value_t::object>()) {}

JsonObject::JsonObject(std::initializer_list<std::pair<QAnyStringView, Json>> members) : JsonObject()
{
    for (const auto& [key, value] : members)
        insert(key, value);
}

qsizetype JsonObject::size() const
{
    return isObject() ? qsizetype(m_node->size()) : 0;
}

QStringList JsonObject::keys() const
{
    QStringList keys;
    for (const Member& member : *this)
        keys << member.first;
    return keys;
}

qsizetype JsonObject::placeOf(std::string_view key) const
{
    if (!m_places.isEmpty())
        return m_places.value(QByteArray::fromRawData(key.data(), qsizetype(key.size())), -1);
    return isObject() ? searchKey(membersOf(*m_node), key) : -1;
}

Json JsonObject::value(QAnyStringView key) const
{
    const qsizetype place = placeOf(treeKey(key));
    return place < 0 ? undefined() : part(membersOf(*m_node)[place].second);
}

JsonObject::Member JsonObject::at(qsizetype index) const
{
    if (index < 0 || index >= size())
        return {QString(), undefined()};
    TreeMember& member = membersOf(*m_node)[index];
    return {fromTreeString(member.first), part(member.second)};
}

void JsonObject::insert(QAnyStringView key, Json value)
{
    if (value.isUndefined())
        return remove(key);
    Tree tree = treeOf(std::move(value));
    std::string name = treeKey(key);
    TreeMembers& members = membersOf(edit(Type::Object));
    if (const qsizetype place = placeOf(name); place >= 0) {
        members[place].second = std::move(tree);
    } else {
        if (members.size() == members.capacity()) {
            // The keys are constant, so a vector that grew by itself would copy every value.
            TreeMembers larger;
            larger.reserve(2 * members.size() + 4);
            std::ranges::move(members, std::back_inserter(larger));
            members.swap(larger);
        }
        members.emplace_back(std::move(name), std::move(tree));
    }
    for (qsizetype place = m_places.size(); size() > fewKeys && place < size(); ++place)
        m_places.insert(QByteArray::fromStdString(members[place].first), place);
}

Json JsonObject::take(QAnyStringView key)
{
    const qsizetype place = placeOf(treeKey(key));
    if (place < 0)
        return undefined();
    Tree& object = edit(Type::Object);
    JsonObject taken(std::make_shared<Tree>(std::move(membersOf(object)[place].second)));
    object.erase(treeKey(key));
    m_places.clear();
    return taken;
}

} // namespace retort
