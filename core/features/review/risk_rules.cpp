#include "core/features/review/risk_rules.h"

#include <QHash>

namespace retort {
namespace {

using enum RiskNote::Kind;

constexpr auto spaced = QRegularExpression::ExtendedPatternSyntaxOption | QRegularExpression::MultilineOption;

RiskRule rule(RiskNote::Kind kind, const QString& pattern)
{
    return {kind, QRegularExpression(pattern, spaced)};
}

// Parts of patterns. Repeats are bounded, so that a hostile line cannot make a search slow.
const QString name = R"((?<![\w.]))";
const QString literalFile = R"( \s* (?:\w+\s*=\s*)? [r@]? ["'] (?<file>[^"'\n{}$\\]{1,200}) ["'] (?=\s*[,)]) )";
const QString firstArgument = "\\( (?:" + literalFile + ")?";
const QString argument = R"( (?:[^(),]|\([^()]{0,200}\)){1,200} )";
const QString commandArguments = R"( \s* \( (?=(?<command>[^)]{0,400})) )";
const QString webAddress = R"( (?:https?|ftp|s3|gs):// )";
// The first words of statements.
const QString sqlDeleting = R"((?i: DELETE | DROP | TRUNCATE ) \b)";
const QString sqlChanging = R"((?i: INSERT | UPDATE | MERGE | REPLACE | ALTER | RENAME | GRANT | REVOKE | COMMENT | CALL
                                  | DO | EXEC(?:UTE)? | REFRESH | VACUUM | LOAD \s+ DATA
                                  | CREATE (?! \s+ (?:OR\s+REPLACE\s+)? TEMP) ) \b)";

QList<RiskRule> python()
{
    const QString sqlCall = name + R"(sql \( \s* [rf]{0,2} ["']{1,3} \s*)";
    const QString writeMode = R"( \s* (?:mode\s*=\s*)? ["'] (?:[bt]?w[bt+]{0,2}(?::\w*)?|rb?\+b?) ["'] )";
    const QString path = R"(\bPath \( (?:)" + literalFile + '|' + argument + R"() \) \.)";
    return {
        rule(Deletes, name + R"((?: os\.(?:remove|removedirs|unlink|rmdir) | shutil\.rmtree | rmtree(?=\() ) \b)"),
        rule(Deletes, R"(\.(?:unlink|rmdir) \s* \()"),
        rule(Overwrites, name + R"((?:(?:io|codecs|gzip|bz2|lzma|tarfile|zipfile)\.)? (?:open|ZipFile) \s* \( (?:)" +
                             literalFile + '|' + argument + ") , (?:" + argument + ",){0,3}?" + writeMode),
        rule(Overwrites, R"(\.open \()" + writeMode),
        rule(Overwrites, "(?:" + path + R"(|\.) write_(?:text|bytes) \()"),
        rule(Overwrites, R"(\b(?:pathlib\.)?Path \()" + argument + R"(\) \.(?:rename|replace) \()"),
        rule(Overwrites, name + R"((?: os\.(?:rename|renames|replace|truncate) | shutil\.(?:move|copy|copy2|copyfile)
                                     ) \s* \( )" +
                             argument + "(?:," + literalFile + ")?"),
        rule(Overwrites, R"((?: \.(?: to_(?:csv|excel|parquet|json|pickle|feather|hdf|html|stata) | savefig
                                   | write_(?:csv|excel|parquet|html|image) | save | savetxt | savez ) | \bExcelWriter )
                            (?! \( \s* (?: \) | (?!path|fname|file|excel_writer)\w+\s*=
                                         | (?:sys\.stdout|buf|buffer) \s* [,)] )) )" +
                             firstArgument),
        rule(Overwrites, R"(^%%writefile [ \t]+ (?!-a) (?<file>\S+))"),
        rule(StartsProcess, name + R"((?: subprocess\.(?:run|call|check_call|check_output|Popen|get(?:status)?output)
                                        | os\.(?:system|popen|exec[lv]p?e?|spawn[lv]p?e?|posix_spawnp?|fork|startfile)
                                        | asyncio\.create_subprocess_\w+ | (?:pty|pexpect)\.(?:spawn|run) | Popen
                                        | multiprocessing\.(?:Process|Pool)
                                        | (?:concurrent\.futures\.)?ProcessPoolExecutor ))" +
                                commandArguments),
        rule(StartsProcess, R"(^ [ \t]* (?:[\w.]+ [ \t]* = [ \t]*)? \K ! (?!=) (?<command>.{0,400}))"),
        rule(StartsProcess, R"(^ [ \t]* \K % (?=(?:pip|rm|mv|cp)[ ]) (?<command>.{0,400}))"),
        rule(StartsProcess, R"(^ %%(?:bash|sh) \b (?<command>(?s:.*)))"),
        rule(Installs, name + R"((?:pip\.main|(?:micropip|ensurepip)\.(?:install|bootstrap)) \s* \()"),
        rule(UsesNetwork, name + R"((?: (?:requests|httpx)\.(?:get|post|put|patch|delete|head|request|stream|Session
                                                               |Client|AsyncClient)
                                      | (?:urllib\.request\.)?(?:urlopen|urlretrieve) | urllib3\.(?:PoolManager|request)
                                      | aiohttp\.(?:ClientSession|request) | http\.client\.HTTPS?Connection
                                      | socket\.(?:socket|create_connection|getaddrinfo|gethostbyname)
                                      | asyncio\.open_connection | (?:smtplib|ftplib|imaplib|paramiko)\.[A-Z]\w*
                                      | websockets?\.\w*connect\w* | boto3\.(?:client|resource)
                                      | (?:yfinance|yf|nltk)\.(?:download|Ticker) | (?:seaborn|sns|datasets)\.load_dataset
                                    ) \s* \()"),
        rule(UsesNetwork,
             R"(\b (?:read_\w+|scan_\w+|get|post|load|loadtxt|imread) \( \s* (?:\w+\s*=\s*)? [rf]? ["'])" + webAddress),
        rule(UsesNetwork, R"(\b read_\w+ \( \s* (?i:\w*url) \s* [,)])"),
        rule(DeletesRows, sqlCall + sqlDeleting),
        rule(ChangesRows, sqlCall + sqlChanging),
    };
}

// What comes before the name of a command.
const QString shellStart = R"((?: ^ | (?<=[;&|(`{]) | (?<=-exec[ ]) ) [ \t]*+
    (?: (?:if|then|elif|else|do|while|until|!|sudo|xargs|exec|time|nohup|env|timeout|nice|command(?![ ]-v))
        [ \t]+ (?:(?:-\S{1,40}|\d+[sm]?|\{\})[ \t]+){0,6} | \w{1,80}=\S{0,200}[ \t]+ ){0,6} \K (?:\\|/[\w/]{1,40}/)? )";
const QString wordEnd = R"((?=[\s;&|)`]|$))";
const QString restOfCommand = R"([^;&|\n]{0,300}?)";
const QString shellFile = R"([ \t]* (?: ["']? (?<file>[\w./-]{1,200}) ["']? )" + wordEnd + ")?";

RiskRule command(RiskNote::Kind kind, const QString& pattern)
{
    return rule(kind, shellStart + "(?:" + pattern + ')' + wordEnd);
}

// Programs that are run from any shell.
QList<RiskRule> programs()
{
    return {
        command(Deletes, R"(rm | rmdir | unlink | shred | git[ ]+(?:clean|rm) | (?:find|rsync)[ ])" + restOfCommand +
                             "[ ]--?delete"),
        command(Overwrites, R"(truncate | dd | git[ ]+(?:reset[ ]+--hard|restore|checkout[ ]+--) | (?:sed|perl)[ ])" +
                                restOfCommand + R"((?<=[ ])(?:-[a-zE]{0,3}i\S*|--in-place))"),
        rule(Overwrites,
             shellStart + R"((?:mv|cp) [ \t]+ (?!-n) (?:[^\s;&|]{1,200}[ \t]+(?=[^\s;&|])){1,9})" + shellFile),
        rule(Overwrites, shellStart + R"(tee [ \t]+ (?!-a|--append|/dev/))" + shellFile),
        command(Installs, R"((?: (?:python[\d.]*|sys\.executable)[ ]+-m[ ]+ )?
                             (?: pip[\d.]* | pipx | uv(?:[ ]+(?:pip|tool))? | poetry | conda | (?:micro)?mamba | apt(?:-get)?
                               | dnf | yum | apk | brew | npm | pnpm | yarn | cargo | gem | go | winget | choco
                               | dotnet(?:[ ]+tool)? ) (?:[ ]+-\S+){0,6} [ ]+ (?:install|uninstall|add|upgrade|i|ci))"),
        command(UsesNetwork, R"(curl | wget | ssh | scp | sftp | ftp | nc | ncat | telnet | ping | dig | nslookup
                                | git[ ]+(?:clone|fetch|pull|push) | apt(?:-get)?[ ]+update | pip[\d.]*[ ]+download)"),
        command(StartsProcess, R"((?:ba|z|da)?sh | pwsh | node | perl | ruby | eval | setsid | \./[\w./-]+
                                  | python[\d.]*(?![\d.]*[ ]+(?:-m[ ]+pip|--version|-V)))"),
    };
}

QList<RiskRule> bash()
{
    return programs() + QList<RiskRule>{
                            // Not a comparison, which a closing bracket follows.
                            rule(Overwrites, R"((?<![<>=-]) > \|? (?! [>&(=] | [ \t]*/dev/(?!sd|nvme)
                                                                   | [^\[(\n]{0,80}(?:\]\]|\)\)) ))" +
                                                 shellFile),
                            rule(StartsProcess, R"((?<![&>|<]) & [ \t]* $ | \bnohup\b)"),
                            rule(UsesNetwork, "/dev/(?:tcp|udp)/"),
                        };
}

QList<RiskRule> dotnet()
{
    return {
        rule(Deletes,
             R"(\b(?:File|Directory) (?:\.|\]::) Delete\b | \.Delete \s* \( \s* (?:(?:recursive:\s*)?\$?true)? \))"),
        rule(Overwrites, R"(\b(?: File (?:\.|\]::) (?:WriteAll\w+|Create|CreateText|OpenWrite) | StreamWriter ) \b
                            (?! [ ]+\w+\s*= ) \s* (?:)" +
                             firstArgument + ")?"),
        rule(Overwrites,
             R"(\b(?:File|Directory) (?:\.|\]::) (?:Move|Replace|Copy)\b | \bFileMode\.(?:Create|Truncate)\b)"),
        rule(Installs, R"(^ [ \t]* \K \#(?: r [ \t]* "nuget: | :package\b ))"),
        rule(StartsProcess, R"(\b(?: Process (?:\.|\]::) Start | ProcessStartInfo ) \b (?:)" + commandArguments + ")?"),
        rule(StartsProcess, R"(\bnew [ ]+ (?:System\.Diagnostics\.)? Process\b)"),
        rule(UsesNetwork, R"(\b(?:HttpClient|WebClient|TcpClient|UdpClient|SmtpClient|ClientWebSocket|WebRequest)\b
                             | \bnew [ ]+ Socket\b | \bDns\.Get | \.Download(?:File|String|Data)\w* \(
                             | \.(?:Get(?:String|Stream|ByteArray|FromJson)|Post|PostAsJson)Async\b)"),
    };
}

QList<RiskRule> inAnyCase(QList<RiskRule> rules)
{
    for (RiskRule& each : rules)
        each.pattern.setPatternOptions(spaced | QRegularExpression::CaseInsensitiveOption);
    return rules;
}

QList<RiskRule> powershell()
{
    const QString start = R"((?: ^ | (?<=[;&|({=]) ) [ \t]*+ \K)";
    const auto cmdlet = [&](RiskNote::Kind kind, const QString& names, const QString& rest = {}) {
        return rule(kind, start + "(?:" + names + R"()(?=[\s;|)}]|$)(?![ \t]*=))" + rest);
    };
    QList<RiskRule> rules = programs() + dotnet();
    rules += {
        cmdlet(Deletes, "Remove-Item | ri | del | erase | rd", R"((?![ ]+(?:Env|Variable|Function|Alias):))"),
        cmdlet(Overwrites, "Set-Content | Out-File | Export-(?:Csv|Clixml) | Tee-Object",
               "(?!" + restOfCommand + R"(-(?:Append|NoClobber)) (?:[ ]+-(?:File|Literal)?Path)?)" + shellFile),
        cmdlet(Overwrites, "Clear-Content | Move-Item | Copy-Item | move | copy"),
        rule(Overwrites, R"((?<![>-]) > (?! [>&] | [ \t]*\$null ))" + shellFile),
        cmdlet(Installs, "(?:Install|Uninstall|Update|Save)-(?:Module|Package|Script|PSResource)"),
        cmdlet(StartsProcess, "Start-(?:Process|Job) | saps | Invoke-(?:Expression|Item|Command) | iex | cmd"),
        rule(StartsProcess, start + R"((?<!&)&[ ]+["'$.\w])"),
        cmdlet(UsesNetwork, R"(Invoke-(?:WebRequest|RestMethod) | iwr | irm | Test-(?:Net)?Connection | Send-MailMessage
                               | Resolve-DnsName | Start-BitsTransfer | (?:New|Enter)-PSSession)"),
    };
    return inAnyCase(rules);
}

QList<RiskRule> rLanguage()
{
    const QString secondArgument = "\\( " + argument + "(?:," + literalFile + ")?";
    return {
        rule(Deletes, name + R"((?: unlink | file\.remove | (?:file|dir|link)_delete ) \s* \()"),
        rule(Overwrites, name + R"((?: write[._](?:csv2?|tsv|table|delim|xlsx|rds|json|parquet|feather|lines|sav|dta)
                                     | fwrite | saveRDS | saveWorkbook | file\.(?:rename|copy) | file_(?:move|copy)
                                   ) \s* (?= \()" +
                             argument + ",)" + secondArgument),
        rule(Overwrites, name + R"(write(?:Lines|Bin)? \s* (?= \()" + argument +
                             R"(, (?!\s*(?:std(?:out|err)|sep\s*=))))" + secondArgument),
        rule(Overwrites, name + R"((?: ggsave | png | jpeg | pdf | svg | tiff | sink | file\.create | save\.image )
                                   \s* (?! \(\s*(?:NULL)?\) ))" +
                             firstArgument),
        rule(Overwrites, name + R"((?: save | cat | dput | capture\.output ) \s* \( [^\n]{0,300}?
                                   (?= \b file \s* = (?!\s*std) (?![^)]{0,200}append\s*=\s*T) ) (?:)" +
                             literalFile + ")?"),
        rule(StartsProcess,
             name + R"((?: system2? | shell | pipe | processx::run | mclapply | makeCluster ))" + commandArguments),
        rule(Installs, name + R"((?: (?:install|update|remove)\.packages | install_(?:github|gitlab|cran|version|url)
                                   | pkg_install | p_load | (?:BiocManager|renv)::install ) \s* \()"),
        rule(UsesNetwork, name + R"((?: download\.file | url | socketConnection | GET | POST | PUT | req_perform
                                      | curl(?:_download|_fetch_\w+)? | getSymbols ) \s* \()"),
        rule(UsesNetwork,
             name + R"((?: read[._]\w+ | readLines | fread | fromJSON | source ) \( \s* (?:\w+\s*=\s*)? ["'])" +
                 webAddress),
    };
}

QList<RiskRule> sqlLanguage()
{
    const QString start = R"((?: \A | (?<=;) ) \s*+ \K)";
    const QString table = R"([\w."`\[\]]{1,200})";
    return inAnyCase({
        rule(DeletesRows, start + sqlDeleting),
        rule(DeletesRows, R"(\b(?: DELETE \s+ FROM | THEN \s+ DELETE | DROP \s+ (?:TABLE|COLUMN|PARTITION)
                                 | CREATE \s+ OR \s+ REPLACE \s+ TABLE ) \b)"),
        rule(ChangesRows, start + sqlChanging),
        rule(ChangesRows,
             R"(\b(?: (?:INSERT|MERGE) \s+ INTO | UPDATE \s+)" + table + R"(\s+ (?:AS\s+)? (?:\w{1,80}\s+)? SET ) \b)"),
        rule(ChangesRows, start + R"(COPY \s+)" + table + R"(\s* (?:\([^()]{0,2000}\))? \s* FROM \b)"),
        rule(LacksWhere, start + R"((?:DELETE|UPDATE) \b (?= (?: '[^']*+' | [^;'\w]++
                                                               | (?! (?:WHERE|LIMIT|TOP|JOIN) \b) \w++ )*+ (?:;|\z) ))"),
        rule(Overwrites, R"(\b(?: TO | INTO \s+ (?:OUT|DUMP)FILE | EXPORT \s+ DATABASE ) \s+
                            ' (?<file>[^'\n]{0,200}[./][^'\n]{0,200}) ')"),
        rule(Installs, start + R"((?: (?:FORCE\s+)? INSTALL | CREATE \s+ EXTENSION ) \b)"),
        rule(StartsProcess, R"(\b(?: (?:TO|FROM) \s+ PROGRAM \s+ ' | xp_cmdshell \b ))"),
        rule(UsesNetwork, R"(\b(?: FROM | JOIN | TO | ATTACH | read_\w{1,40} \s* \( ) [\s\[]* ['"])" + webAddress),
    });
}

} // namespace

QList<RiskRule> riskRules(const QString& language)
{
    static const QHash<QString, QList<RiskRule>> table{
        {"python", python()},         {"bash", bash()},   {"csharp", dotnet()},   {"fsharp", dotnet()},
        {"powershell", powershell()}, {"r", rLanguage()}, {"sql", sqlLanguage()},
    };
    return table.value(language);
}

} // namespace retort
