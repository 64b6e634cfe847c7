// Commits the fault that its argument names, so that `packaging/dev sanitize` can see each kind being reported.

#include <limits>
#include <string_view>
#include <thread>
#include <vector>

int main(int argc, char** argv)
{
    const std::string_view fault = argc > 1 ? argv[1] : "";
    if (fault == "heap-buffer-overflow") {
        const std::vector<int> numbers(1);
        return *(numbers.data() + argc);
    }
    if (fault == "signed integer overflow")
        return std::numeric_limits<int>::max() + argc;
    // On a thread that ends, so that no stack keeps the address.
    if (fault == "detected memory leaks")
        std::thread([] { *new int = 0; }).join();
    return 0;
}
