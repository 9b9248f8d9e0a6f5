#include "setup/ImageBuilder.h"

#include "base/MemoryFile.h"
#include "base/Programs.h"
#include "base/Random.h"
#include "base/Sha256.h"
#include "jail/Jail.h"
#include "worker/WorkerProtocol.h"

#include <pwd.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <future>

namespace mayfly {
namespace {

constexpr const char* packages = "linux-image-cloud-amd64,python3,python-is-python3,nodejs,bash,curl,ca-"
                                 "certificates,netbase,tzdata,mawk,procps,"
                                 "iproute2,file,less,jq,zip,unzip,xz-utils,bzip2,openssl";

Result<Command> bootstrapCommand(const std::string& mirror, int tar, int log)
{
    Command command{.environment = currentEnvironment(), .descriptors = {-1, tar, log}};
    command.program = TRY(systemProgram("mmdebstrap", "mmdebstrap"));
    command.arguments = {"--mode=unshare", "--variant=essential", "--architectures=amd64", "--format=tar",
                         fmt::format("--include={}", packages)};
    for (const char* unwanted : {"doc", "info", "locale", "man"})
        command.arguments.push_back(fmt::format("--dpkgopt=path-exclude=/usr/share/{}/*", unwanted));
    command.arguments.insert(command.arguments.end(),
                             {"--dpkgopt=path-include=/usr/share/doc/*/copyright", "trixie", "-"});
    if (!mirror.empty())
        command.arguments.push_back(mirror);

    // It works as a subordinate user, who could not enter a private TMPDIR. The guest has an initramfs of its
    // own.
    std::erase_if(command.environment, [](const std::string& variable) {
        return variable.starts_with("TMPDIR=") || variable.starts_with("PATH=");
    });
    command.environment.insert(command.environment.end(), {fmt::format("PATH={}", systemPath), "INITRD=No"});
    command.prepare = [] { return chdir("/") == 0 && prctl(PR_SET_PDEATHSIG, SIGTERM) == 0; };
    return command;
}

/// Reports mmdebstrap's steps until it ends or the build is cancelled. Gives its complaints.
Result<std::vector<std::string>> follow(int log, const Progress& progress, int cancelFd)
{
    std::vector<std::string> complaints;
    for (std::string pending;;) {
        std::array<pollfd, 2> watched{{{log, POLLIN}, {cancelFd, POLLIN}}};
        waitForAny(watched, Deadline::never());
        if (watched[1].revents != 0)
            return fail("it was interrupted").withCure("Run `mayfly init` again.");
        const std::string more = TRY(readSome(log, 4 * kib));
        if (more.empty())
            return complaints;
        pending += more;
        const size_t whole = pending.rfind('\n') + 1;
        for (const std::string& line : split(pending.substr(0, whole), "\n")) {
            if (line.starts_with("I: ") && line.ends_with("...") && !mentions(line, "tempdir"))
                progress("  " + line.substr(3, line.size() - 6));
            else if (line.starts_with("E: "))
                complaints.push_back(line.substr(3, 300));
        }
        pending.erase(0, whole);
    }
}

Status bootstrap(const std::string& mirror, Fd tar, const Progress& progress, int cancelFd)
{
    Pipe log = TRY(makePipe());
    const Child child = TRY(Child::start(TRY(bootstrapCommand(mirror, tar.get(), log.writeEnd.get()))));
    tar.close();
    log.writeEnd.close();
    const auto complaints = follow(log.readEnd.get(), progress, cancelFd);
    if (!complaints) {
        // Only mmdebstrap can remove its temporary folder, which belongs to subordinate users.
        child.signalGroup(SIGINT);
        while (waitUntilReadable(log.readEnd.get(), 30s) &&
               !readSome(log.readEnd.get(), 4 * kib).value_or("").empty()) {
        }
        return Failure(complaints.error());
    }
    if (child.wait(1min) != 0)
        return fail("mmdebstrap failed: {}", joinFirst(*complaints, 2))
            .withCure(
                "Check the network, or name a Debian mirror with --mirror, and run `mayfly init` again.");
    return {};
}

Result<std::string> savePart(int memoryFile, const Path& destination)
{
    const FileRange content = TRY(FileRange::whole(memoryFile));
    const Fd file = TRY(openFile(destination, O_WRONLY | O_CREAT | O_EXCL, 0444));
    TRY(content.copyTo(file.get()).during(destination.native()));
    TRY(checked(fsync(file.get()), "save " + destination.native()));
    return sha256Hex(content);
}

} // namespace

Status checkCanBuildImages()
{
    TRY(systemProgram("mmdebstrap", "mmdebstrap"));
    if (geteuid() == 0)
        return {};
    TRY(systemProgram("newuidmap", "uidmap"));
    const passwd* account = getpwuid(geteuid());
    const std::string user = account ? account->pw_name : std::to_string(geteuid());
    for (const char* file : {"/etc/subuid", "/etc/subgid"}) {
        if (!mentions("\n" + readFile(file).value_or(""), "\n" + user + ":"))
            return fail("the user {} has no subordinate ids in {}", user, file)
                .withCure(fmt::format(
                    "Run `sudo usermod --add-subuids 1000000-1065535 --add-subgids 1000000-1065535 {}`.",
                    user));
    }
    return {};
}

Result<ImageDescription> buildImage(const Path& draft, const std::string& mirror, const Progress& progress,
                                    int cancelFd)
{
    TRY(checkCanBuildImages());
    Pipe tar = TRY(makePipe());
    JailPlan plan = worker::jailPlan(uniqueId("sb"));
    plan.stream = tar.readEnd.get();
    std::map<std::string, Fd> parts;
    for (const std::string& part : image_part::all) {
        parts[part] = TRY(makeMemoryFile(part));
        plan.memoryFiles[part] = parts[part].get();
    }
    const std::unique_ptr<Jail> jail = TRY(Jail::start(plan));
    tar.readEnd.close();

    auto assembly = std::async(std::launch::async, [&] {
        return jail->ask<worker::Job>(worker::AssembleImage{}, Deadline::never(), cancelFd);
    });
    const Status bootstrapped = bootstrap(mirror, std::move(tar.writeEnd), progress, cancelFd);
    auto installed = assembly.get();
    TRY(bootstrapped);

    ImageDescription description{.builtAt = timestamp()};
    description.packages = TRY(std::move(installed));
    progress("  saving the image");
    for (const auto& [name, file] : parts)
        description.parts[name] = TRY(savePart(file.get(), draft / name));
    return description;
}

} // namespace mayfly
