#include "core/runtime/services/tools/allow_list_presets.h"

#include "core/sandbox/backend.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace retort {
namespace {

QStringList words(const QString& text)
{
    return text.split(' ', Qt::SkipEmptyParts);
}

const QString exceptions =
    "ArithmeticError AssertionError AttributeError BaseException ConnectionError DeprecationWarning EOFError Exception "
    "FileExistsError FileNotFoundError FloatingPointError FutureWarning IOError ImportError IndexError "
    "IsADirectoryError KeyError KeyboardInterrupt LookupError MemoryError ModuleNotFoundError NameError "
    "NotADirectoryError NotImplementedError OSError OverflowError PermissionError RecursionError RuntimeError "
    "RuntimeWarning StopAsyncIteration StopIteration SyntaxError SystemExit TimeoutError TypeError UnicodeDecodeError "
    "UnicodeEncodeError UnicodeError UserWarning ValueError Warning ZeroDivisionError";

/// The lists of LocalCodeAct in Microsoft's Agent Framework.
PythonLists strictLists()
{
    return {
        {"imports", words("asyncio base64 collections dataclasses datetime decimal fractions functools hashlib "
                          "itertools json math os.environ os.path pathlib random re time typing uuid")},
        {"blocked_imports", words("__builtin__ builtins ctypes ftplib http importlib multiprocessing requests shutil "
                                  "smtplib socket subprocess sys telnetlib tempfile threading urllib")},
        {"builtins", words("abs all any ascii bin bool bytearray bytes call_tool callable chr dict divmod enumerate "
                           "filter float format frozenset hash hex id int isinstance issubclass iter len list map max "
                           "memoryview min next oct ord pow print range repr reversed round set slice sorted str sum "
                           "tuple type zip")},
        {"blocked_builtins", words("__import__ breakpoint compile copyright credits delattr dir eval exec exit getattr "
                                   "globals hasattr help input license locals open quit setattr vars")},
        {"attributes", words("__aenter__ __aexit__ __class__ __dict__ __doc__ __enter__ __eq__() __exit__ __file__ "
                             "__hash__() __init__() __iter__ __len__ __module__ __name__ __next__ __repr__() "
                             "__str__()")},
        {"blocked_syntax", words("assert class del global nonlocal raise with yield := @ except*")},
    };
}

PythonLists analysisLists()
{
    PythonLists lists = strictLists();
    lists["imports"] += words("__future__ chardet csv docx duckdb io IPython.display lxml matplotlib mpl_toolkits "
                              "numpy openpyxl pandas pyarrow pypdfium2 pyreadstat python_calamine scipy seaborn "
                              "statistics warnings xmltodict");
    lists["imports"].sort(Qt::CaseInsensitive);
    lists["blocked_imports"] += words("asyncio.create_subprocess_exec asyncio.create_subprocess_shell");
    lists["builtins"] +=
        words("classmethod complex display object open property sql staticmethod super NotImplemented");
    lists["builtins"] += words(exceptions);
    lists["blocked_builtins"].removeAll("open");
    lists["attributes"] << "__version__";
    lists["blocked_syntax"].clear();
    return lists;
}

PythonLists calculationLists()
{
    PythonLists lists = strictLists();
    lists["imports"] = words("cmath decimal fractions itertools math statistics");
    lists["builtins"] = words("abs all any bin bool chr complex dict divmod enumerate filter float format frozenset "
                              "hex int isinstance len list map max min next oct ord pow print range repr reversed "
                              "round set sorted str sum tuple zip");
    lists["attributes"] = {"__name__"};
    lists["blocked_syntax"] = words("await class with");
    return lists;
}

} // namespace

PythonLists presetLists(AllowList::Preset preset)
{
    if (preset == AllowList::Preset::Analysis)
        return analysisLists();
    return preset == AllowList::Preset::Strict ? strictLists() : calculationLists();
}

PythonLists listsOf(const AllowList& allowList)
{
    PythonLists lists = presetLists(allowList.preset);
    for (auto list = lists.begin(); list != lists.end(); ++list)
        *list = allowList.edited.value(list.key(), *list);
    return lists;
}

QString faultOfEntry(const QString& list, const QString& entry)
{
    if (list == "blocked_syntax") {
        // The guest's allow_list.py knows the same.
        static const QStringList known = words(
            "assert await class def del for global lambda match nonlocal raise try while with yield := @ except*");
        return known.contains(entry)
                   ? QString()
                   : QCoreApplication::translate("AllowList", "“%1” is not syntax that can be blocked. Use: %2")
                         .arg(entry.left(60), known.join(' '));
    }
    const QString tail = list.endsWith("imports") ? R"((\.\w+)*)" : list == "attributes" ? R"((\(\))?)" : "";
    const QRegularExpression name(R"(\A(?!\d)\w+)" + tail + R"(\z)", QRegularExpression::UseUnicodePropertiesOption);
    return entry.contains(name)
               ? QString()
               : QCoreApplication::translate("AllowList", "“%1” is not a Python name.").arg(entry.left(60));
}

bool isChecked(const AllowList& allowList, SandboxKind sandbox)
{
    return allowList.use == AllowList::Use::Always ||
           (allowList.use == AllowList::Use::InHostMode && !backendOf(sandbox).isConfined);
}

QString describeForModel(const AllowList& allowList)
{
    const PythonLists lists = listsOf(allowList);
    const auto permitted = [&](const QString& list) {
        QStringList entries = lists[list];
        entries.removeIf([&](const QString& entry) { return lists["blocked_" + list].contains(entry); });
        return entries;
    };
    const auto listed = [](const QStringList& entries) { return entries.isEmpty() ? "none" : entries.join(", "); };
    QStringList builtins = permitted("builtins");
    if (const QStringList all = words(exceptions);
        std::ranges::all_of(all, [&](const QString& name) { return builtins.contains(name); })) {
        builtins.removeIf([&](const QString& name) { return all.contains(name); });
        builtins << "exception types";
    }
    return QString("Python is checked before it runs, and a cell that uses anything else is blocked:\n"
                   "- Imports: %1.\n"
                   "- Built-ins: %2.\n"
                   "- Do not use: %3.")
        .arg(listed(permitted("imports")), listed(builtins),
             listed(lists["blocked_syntax"] + QStringList{"!commands", "%magics", "__special__ attributes"}));
}

} // namespace retort
