#include "tests/win32/checks.h"

namespace retort::win32::testing {
namespace {

std::wstring entryPoint(const std::wstring& arguments)
{
    return L'"' + beside(L"retort.com") + L"\" " + arguments;
}

Handle openConsole(const wchar_t* name)
{
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return Handle(CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                              OPEN_EXISTING, 0, nullptr));
}

bool comesToShow(const Handle& screen, std::wstring_view text)
{
    return eventually([&] {
        std::wstring shown(2000, L' ');
        DWORD count = 0;
        ReadConsoleOutputCharacterW(screen.get(), shown.data(), DWORD(shown.size()), {0, 0}, &count);
        return shown.contains(text);
    });
}

void type(const Handle& keyboard, std::wstring_view text)
{
    for (const wchar_t unit : text) {
        INPUT_RECORD press{KEY_EVENT};
        press.Event.KeyEvent = {TRUE, 1, WORD(unit == L'\r' ? VK_RETURN : 0), 0, {unit}, 0};
        DWORD count = 0;
        WriteConsoleInputW(keyboard.get(), &press, 1, &count);
    }
}

} // namespace

void checkEntryPoint()
{
    Child echo(entryPoint(L"echo \"two words\" \u65e5\u672c \"a \\\"b\\\"\""));
    CHECK(echo.readAll() == "two words\n\xe6\x97\xa5\xe6\x9c\xac\na \"b\"\n");
    CHECK(echo.status() == 7);
    CHECK(Child(entryPoint(L"code-page")).status() == CP_UTF8);
    CHECK(Child(entryPoint(L"")).status() == 0);

    Child entry(entryPoint(L"pid"));
    const Handle program(OpenProcess(SYNCHRONIZE, FALSE, std::stoul(entry.readLine())));
    TerminateProcess(entry.process.get(), 1);
    CHECK(program && WaitForSingleObject(program.get(), 60'000) == WAIT_OBJECT_0);
}

void checkOnConsole()
{
    constexpr UINT originalPc = 437;
    SetConsoleCP(originalPc);
    SetConsoleOutputCP(originalPc);
    SetConsoleCtrlHandler(nullptr, FALSE); // Whoever started the tests may have had Ctrl+C ignored.
    SetConsoleCtrlHandler([](DWORD) { return TRUE; }, TRUE);
    const Handle keyboard = openConsole(L"CONIN$");
    const Handle screen = openConsole(L"CONOUT$");
    const STARTUPINFOW onConsole{.cb = sizeof onConsole,
                                 .dwFlags = STARTF_USESTDHANDLES,
                                 .hStdInput = keyboard.get(),
                                 .hStdOutput = screen.get(),
                                 .hStdError = screen.get()};
    const Child asking(entryPoint(L"ask"), nullptr, 0, &onConsole);
    CHECK(comesToShow(screen, L"Gr\u00f6\u00dfe \u0416?"));
    type(keyboard, L"\u0434\u0430\r");
    CHECK(comesToShow(screen, L"[\u0434\u0430]"));
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    CHECK(asking.status() == 130 && comesToShow(screen, L"interrupted"));
}

} // namespace retort::win32::testing
