#pragma once

#include <QMap>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <vector>

namespace retort::testing {

/// Reads the arguments of sandbox-exec and decides accesses as Seatbelt is reported to. It stops the test at any word
/// that it does not know, as the real compiler would refuse it.
class SeatbeltRules {
public:
    explicit SeatbeltRules(QStringList arguments)
    {
        QString text;
        while (arguments.value(0) == "-p" || arguments.value(0) == "-D") {
            const bool isText = arguments.takeFirst() == "-p";
            const QString value = arguments.takeFirst();
            if (isText)
                text = value;
            else
                m_parameters.insert(value.section('=', 0, 0), value.section('=', 1));
        }
        require(arguments.value(0) == "--", "the end of the options");
        static const QRegularExpression token(R"re(;[^\n]*|"[^"\\]*"|[()]|[^\s()]+)re");
        QStringList tokens;
        for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
            if (!match.captured().startsWith(';'))
                tokens << match.captured();
        }
        require(tokens.mid(0, 4).join(' ') == "( version 1 )", "the version");
        for (tokens.remove(0, 4); !tokens.isEmpty();)
            addRule(parse(tokens));
    }

    /// `subject` is a resolved path, a name, "self", "same-sandbox", "others", or an address such as "tcp host:80".
    bool allows(const QString& operation, const QString& subject) const
    {
        const Rule* last = nullptr;
        const Rule* strongest = nullptr;
        for (const Rule& rule : m_rules) {
            const auto fits = [&](const Form& filter) { return matches(filter, operation, subject); };
            if (!covers(rule.operation, operation) ||
                !(rule.filters.empty() || std::ranges::any_of(rule.filters, fits)))
                continue;
            last = &rule;
            if (!strongest || strength(rule) >= strength(*strongest))
                strongest = &rule;
        }
        if (!strongest)
            return m_allowsByDefault || escapesDefault(operation);
        // Some say that the most specific rule decides and some the last, so a profile must not depend on it.
        require(last->allows == strongest->allows || strongest->filters.empty(), "one verdict on " + subject);
        return strongest->allows;
    }

private:
    struct Form {
        QString word;
        std::vector<Form> items;
    };
    struct Rule {
        bool allows = false;
        QString operation;
        std::vector<Form> filters;
    };

    static void require(bool holds, const QString& what)
    {
        if (!holds)
            qFatal("The profile lacks %s.", qPrintable(what));
    }

    /// A list is named by its first word.
    static Form parse(QStringList& tokens)
    {
        require(!tokens.isEmpty() && tokens.first() != ")", "balanced brackets");
        Form form{tokens.takeFirst()};
        if (form.word != "(")
            return form;
        form.word = parse(tokens).word;
        while (tokens.value(0) != ")")
            form.items.push_back(parse(tokens));
        tokens.removeFirst();
        require(!form.items.empty(), "an argument for " + form.word);
        return form;
    }

    void addRule(const Form& form)
    {
        static const QStringList known =
            QString("default file-clone file-link file-map-executable file-read* file-read-metadata file-write* "
                    "file-write-data file-write-setugid file-write-unlink iokit-get-properties ipc-posix-sem* "
                    "ipc-posix-shm* mach-lookup network-bind network-inbound network-outbound nvram* process-exec* "
                    "process-fork process-info* process-info-listpids signal sysctl-read system-fcntl system-socket")
                .split(' ');
        require(form.word == "allow" || form.word == "deny", "an action in place of " + form.word);
        const auto filters = std::ranges::find_if(form.items, [](const Form& item) { return !item.items.empty(); });
        for (auto filter = filters; filter != form.items.end(); ++filter)
            matches(*filter, {}, {});
        for (auto operation = form.items.begin(); operation != filters; ++operation) {
            require(known.contains(operation->word), "an operation in place of " + operation->word);
            if (operation->word == "default")
                m_allowsByDefault = form.word == "allow";
            else
                m_rules.push_back({form.word == "allow", operation->word, {filters, form.items.end()}});
        }
    }

    static bool covers(const QString& named, const QString& operation)
    {
        return named.endsWith('*') ? operation.startsWith(named.chopped(1)) : operation == named;
    }

    static int strength(const Rule& rule) { return (rule.operation.endsWith('*') ? 0 : 2) + !rule.filters.empty(); }

    static bool escapesDefault(const QString& operation)
    {
        static const QRegularExpression open(
            "^(process-info|nvram|iokit-get-properties|file-map-executable|file-link|file-clone|system-fcntl)");
        return operation.contains(open);
    }

    QString value(const Form& form) const
    {
        if (form.word != "param")
            return QString(form.word).remove('"');
        const QString name = value(form.items[0]);
        require(m_parameters.contains(name), "the parameter " + name);
        return m_parameters.value(name);
    }

    bool matches(const Form& filter, const QString& operation, const QString& subject) const
    {
        require(!filter.items.empty(), "a filter in place of " + filter.word);
        const QString& kind = filter.word;
        const QString wanted = value(filter.items[0]);
        if (kind == "local" || kind == "remote") {
            require(filter.items.size() == 2, "an address");
            const bool fits = wanted == "unix-socket" ? matches(filter.items[1], operation, subject)
                                                      : subject == wanted + ' ' + value(filter.items[1]);
            return fits && (kind == "remote") == (operation == "network-outbound");
        }
        if (kind == "subpath")
            return (subject + '/').startsWith(wanted + '/');
        if (kind == "sysctl-name-prefix" || kind == "ipc-posix-name-prefix")
            return subject.startsWith(wanted);
        if (kind == "xpc-service-name-prefix")
            return subject.startsWith("xpc " + wanted);
        static const QStringList exact{"literal", "global-name",   "sysctl-name",
                                       "target",  "fcntl-command", "socket-domain"};
        require(exact.contains(kind), "a filter in place of " + kind);
        return std::ranges::any_of(filter.items, [&](const Form& item) { return value(item) == subject; });
    }

    QMap<QString, QString> m_parameters;
    std::vector<Rule> m_rules;
    bool m_allowsByDefault = true;
};

} // namespace retort::testing
