#include "imaging/Apt.h"

#include "base/MemoryFile.h"
#include "base/Programs.h"
#include "imaging/Mirrors.h"
#include "imaging/Utility.h"

#include <cstdlib>

namespace mayfly {

Result<Apt> Apt::make(const std::vector<std::string>& sourceLines, const std::string& dpkgStatus)
{
    std::string root = "/tmp/mayfly-apt.XXXXXX";
    if (!mkdtemp(root.data()))
        return failErrno("cannot make a folder in /tmp");
    Apt apt;
    apt.m_root = root;
    apt.m_removal = std::shared_ptr<void>(nullptr, [root](void*) { std::ignore = removeTree(root); });
    for (const char* folder : {"etc/apt/apt.conf.d", "etc/apt/preferences.d", "var/lib/apt/lists/partial",
                               "var/cache/apt/archives/partial"})
        TRY(makeFolders(apt.m_root / folder, 0755));
    TRY(writeFile(apt.m_root / "etc/apt/sources.list", join(sourceLines, "\n") + "\n", 0600));
    TRY(writeFile(apt.m_root / "status", dpkgStatus));
    TRY(writeFile(apt.m_root / "apt.conf", fmt::format(R"(Dir "{0}"; Dir::State::status "{0}/status";
APT::Architecture "amd64"; APT::Architectures "amd64"; Acquire::Languages "none"; Acquire::Retries "0";
APT::Update::Error-Mode "any";
)",
                                                       root)));
    return apt;
}

Status Apt::fetchReleaseFiles(int cancelFd) const
{
    TRY(ask("apt-get",
            {"update", "-oAcquire::IndexTargets::deb::Packages::DefaultEnabled=false",
             "-oAcquire::http::Timeout=10"},
            cancelFd));
    return {};
}

Status Apt::fetchIndexes(int cancelFd) const
{
    TRY(ask("apt-get", {"update"}, cancelFd));
    return {};
}

Result<std::string> Apt::newestOfInstalled(int cancelFd) const
{
    return ask("apt-cache", {"show", "--no-all-versions", "?installed"}, cancelFd);
}

Result<std::string> Apt::ask(std::string_view program, std::vector<std::string> arguments, int cancelFd) const
{
    Fd printed = TRY(makeMemoryFile("printed"));
    Command command{TRY(systemProgram(program, "apt")), std::move(arguments), environmentForApt()};
    command.environment.push_back("APT_CONFIG=" + (m_root / "apt.conf").native());
    TRY(runUtility(std::move(command), TRY(duplicate(printed.get())), cancelFd));
    return readFile(pathOfFd(printed.get()), 64 * mib);
}

} // namespace mayfly
