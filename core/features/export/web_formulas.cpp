#include "core/features/export/web_formulas.h"

#include "core/base/async.h"
#include "core/base/text.h"
#include "core/chat/latex.h"
#include "core/runtime/data/data_reader.h"

#include <QXmlStreamReader>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qsizetype mostWebFormulas = 2000;
constexpr qsizetype longestWebFormula = 4000;

using FormulaKeys = QList<std::pair<QString, bool>>;

FormulaKeys formulasOf(const ChatLog& log)
{
    QSet<std::pair<QString, bool>> found;
    const auto add = [&](const QString& source) {
        if (const Formula formula = Formula::from(source);
            found.size() < mostWebFormulas && source.size() <= longestWebFormula)
            found.insert({formula.tex, formula.isDisplay});
    };
    const auto search = [&](const QString& markdown) {
        for (const Formula& formula : formulasIn(withUnixLineEnds(markdown)))
            add(formula.source);
    };
    for (const Entry& entry : log.entries()) {
        if (const auto* reply = entry.as<Reply>())
            search(reply->content.text);
        const auto* result = entry.as<RunResult>();
        for (const OutputItem& item : result ? result->output.items : QList<OutputItem>()) {
            if (item.kind == OutputItem::Kind::Markdown)
                search(result->output.textOf(item));
            else if (item.kind == OutputItem::Kind::Math)
                add(result->output.textOf(item));
        }
    }
    return found.values();
}

/// Written anew, with only the elements and attributes that lay a formula out. Empty if it has other elements.
QString inertMathMl(const QString& sent)
{
    static const QStringList elements =
        QString("math mrow mi mn mo mtext mspace mstyle mpadded mphantom menclose mfrac msqrt mroot msub msup msubsup "
                "munder mover munderover mtable mtr mtd")
            .split(' ');
    static const QStringList attributes =
        QString("display displaystyle scriptlevel mathvariant stretchy fence form accent accentunder minsize maxsize "
                "movablelimits linethickness columnalign width lspace rspace notation")
            .split(' ');
    QXmlStreamReader xml(sent);
    QString html;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isDTD() || (xml.isStartElement() && !elements.contains(xml.name())))
            return {};
        if (xml.isStartElement()) {
            html += '<' + xml.name().toString();
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                if (attributes.contains(attribute.name()))
                    html +=
                        ' ' + attribute.name().toString() + "=\"" + attribute.value().toString().toHtmlEscaped() + '"';
            }
            html += '>';
        } else if (xml.isEndElement()) {
            html += "</" + xml.name().toString() + '>';
        } else if (xml.isCharacters()) {
            html += xml.text().toString().toHtmlEscaped();
        }
    }
    return xml.hasError() ? QString() : html;
}

} // namespace

QFuture<WebFormulas> WebFormulas::of(const ChatLog& log, DataReader& reader, const SandboxOptions& sandbox,
                                     QObject* owner)
{
    return chain(QtConcurrent::run(formulasOf, log), owner, [&reader, sandbox, owner](const FormulaKeys& keys) {
        if (keys.isEmpty())
            return readyFuture(WebFormulas());
        JsonArray pairs;
        for (const auto& [tex, isDisplay] : keys)
            pairs << JsonArray{tex, isDisplay};
        const auto read = [keys](const Result<DataAnswer>& answer) {
            WebFormulas formulas;
            const JsonArray sent = answer ? answer->json["mathml"].toArray() : JsonArray();
            for (qsizetype index = 0; index < keys.size(); ++index)
                formulas.m_mathMl.insert(keys[index], inertMathMl(sent[index].toString()));
            return formulas;
        };
        return chain(reader.ask(sandbox, "mathml", {}, {{"formulas", pairs}}), owner,
                     [read](const Result<DataAnswer>& answer) { return QtConcurrent::run(read, answer); });
    });
}

QString WebFormulas::setIn(const QString& html, int* leftAsSource) const
{
    return replaceFormulas(html, [&](const Formula& formula) {
        const QString mathMl = m_mathMl.value({formula.tex, formula.isDisplay});
        if (mathMl.isEmpty() && leftAsSource)
            ++*leftAsSource;
        return mathMl.isEmpty() ? formulaHtml(formula.source) : mathMl;
    });
}

} // namespace retort
