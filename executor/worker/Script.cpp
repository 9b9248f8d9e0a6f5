#include "worker/Script.h"

#include "payload/Parcel.h"

#include <elf.h>

#include <map>

namespace mayfly {
namespace {

std::string_view firstLine(std::string_view text)
{
    return text.substr(0, text.find('\n'));
}

Result<Launch> fromShebang(std::string_view line)
{
    std::vector<std::string> words = split(line.substr(2), " \t\r");
    auto program = words.begin();
    if (program != words.end() && Path(*program).filename() == "env")
        program = std::find_if(program + 1, words.end(), [](const auto& word) {
            return !word.starts_with('-') && !contains(word, '=');
        });
    const std::string name = program == words.end() ? "" : Path(*program).filename().native();

    static const std::map<std::string, Interpreter> interpreters{
        {"python", Interpreter::Python}, {"node", Interpreter::Node},     {"nodejs", Interpreter::Node},
        {"bash", Interpreter::Bash},     {"sh", Interpreter::PosixShell}, {"dash", Interpreter::PosixShell}};
    const auto known = interpreters.find(name.substr(0, name.find_last_not_of("0123456789.") + 1));
    if (known == interpreters.end())
        return refuse("its first line asks for \"{}\"", name)
            .withCure("Mayfly runs Python, Node.js, bash and sh scripts.");
    return Launch{.interpreter = known->second, .interpreterOptions = {program + 1, words.end()}};
}

Result<Launch> fromExtension(const Path& file)
{
    static const std::map<std::string, Interpreter> interpreters{
        {".py", Interpreter::Python}, {".pyw", Interpreter::Python}, {".js", Interpreter::Node},
        {".cjs", Interpreter::Node},  {".mjs", Interpreter::Node},   {".sh", Interpreter::Bash},
        {".bash", Interpreter::Bash}};
    const auto known = interpreters.find(lowerCase(file.extension().native()));
    if (known == interpreters.end())
        return refuse("it is not a Python, Node.js or shell script, or a Linux executable")
            .withCure("Name a script .py, .js or .sh, or begin it with a #! line.");
    return Launch{.interpreter = known->second};
}

} // namespace

std::string headOf(const Path& file)
{
    const auto opened = openFile(file, O_RDONLY | O_NONBLOCK);
    return opened ? readSome(opened->get(), 4 * kib).value_or("") : "";
}

Result<Launch> launchFor(const Path& file)
{
    const std::string head = headOf(file);
    if (head.starts_with(ELFMAG)) {
        constexpr size_t machineAt = offsetof(Elf64_Ehdr, e_machine);
        if (head.size() <= machineAt || head[EI_CLASS] != ELFCLASS64 || head[machineAt] != EM_X86_64)
            return refuse("it is an executable, but not for x86-64");
        return Launch{.interpreter = Interpreter::None};
    }
    const std::string_view line = firstLine(withoutByteOrderMark(head));
    if (!line.starts_with("#!"))
        return fromExtension(file);
    auto launch = fromShebang(line);
    // As with `python3 tool.py`, where the line names a launcher that the image lacks.
    return launch || !fromExtension(file) ? launch : fromExtension(file);
}

Result<bool> normaliseScript(const Path& file)
{
    const std::string head = headOf(file);
    const std::string_view line = firstLine(withoutByteOrderMark(head));
    // Only the first line decides, so that a script with binary data appended is left alone.
    const bool hasCrlf = line.ends_with('\r');
    if (!hasCrlf && !head.starts_with(byteOrderMark))
        return false;
    const auto launch = launchFor(file);
    const bool isShell = launch && launch->runtime() == Runtime::Shell;
    if (!isShell && !line.starts_with("#!"))
        return false;

    std::string text(withoutByteOrderMark(TRY(readFile(file, PayloadBudget::mostBytes))));
    const size_t end = !hasCrlf ? 0 : isShell ? text.size() : line.size();
    std::string clean;
    for (size_t at = 0; at < text.size(); ++at) {
        if (at >= end || text.compare(at, 2, "\r\n") != 0)
            clean += text[at];
    }
    TRY(writeFile(file, clean));
    return true;
}

} // namespace mayfly
