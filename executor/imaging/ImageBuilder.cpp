#include "imaging/ImageBuilder.h"

#include "base/Process.h"
#include "base/Programs.h"
#include "imaging/Apt.h"
#include "imaging/Assembly.h"
#include "imaging/SubordinateIds.h"
#include "policy/Policy.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace mayfly {
namespace {

constexpr const char* guestRelease = "trixie";
constexpr const char* basePackages =
    "linux-image-cloud-amd64,python3,python-is-python3,nodejs,bash,curl,ca-certificates,netbase,tzdata,mawk,"
    "procps,iproute2,file,less,jq,zip,unzip,xz-utils,bzip2,openssl";

constexpr std::string_view diskIsFull = "No space left on device";

Failure tooLittleRoomToBuild()
{
    return fail("/tmp has too little free space, and building an image takes about 1 GiB there")
        .withCure("Free some space in /tmp, or use an exported image: `mayfly init --image FILE`.");
}

Result<Command> bootstrapCommand(const ImageRecipe& recipe, int tar, int log)
{
    Command command{.environment = environmentForApt(), .descriptors = {-1, tar, log}};
    command.program = TRY(systemProgram("mmdebstrap", "mmdebstrap"));
    command.arguments = {"--mode=unshare", "--variant=essential", "--architectures=amd64", "--format=tar",
                         fmt::format("--include={}", basePackages)};
    for (const std::string& package : recipe.extraPackages)
        command.arguments.push_back("--include=" + package);
    // Otherwise dpkg waits for the disk after each file, of a tree that is thrown away.
    command.arguments.emplace_back("--dpkgopt=force-unsafe-io");
    for (const char* unwanted : {"doc", "info", "locale", "man"})
        command.arguments.push_back(fmt::format("--dpkgopt=path-exclude=/usr/share/{}/*", unwanted));
    command.arguments.insert(command.arguments.end(),
                             {"--dpkgopt=path-include=/usr/share/doc/*/copyright", guestRelease, "-"});
    std::ranges::copy(recipe.mirrors.toBuild(guestRelease), std::back_inserter(command.arguments));

    // The guest has an initramfs of its own.
    command.environment.emplace_back("INITRD=No");
    command.prepare = [] { return chdir("/") == 0 && prctl(PR_SET_PDEATHSIG, SIGTERM) == 0; };
    return command;
}

/// Reports mmdebstrap's steps until it ends or the build is cancelled. Gives its complaints.
Result<std::vector<std::string>> follow(int log, const Errand& errand)
{
    std::vector<std::string> complaints;
    for (std::string pending;;) {
        std::array<pollfd, 2> watched{{{log, POLLIN}, {errand.cancelFd, POLLIN}}};
        waitForAny(watched, Deadline::never());
        if (watched[1].revents != 0)
            return fail("it was cancelled");
        const std::string more = TRY(readSome(log, 4 * kib));
        if (more.empty())
            return complaints;
        pending += more;
        const size_t whole = pending.rfind('\n') + 1;
        for (const std::string& line : split(pending.substr(0, whole), "\n")) {
            if (line.starts_with("I: ") && line.ends_with("...") && !mentions(line, "tempdir"))
                errand.tell("  " + line.substr(3, line.size() - 6));
            else if (mentions(line, diskIsFull))
                complaints.emplace_back(diskIsFull);
            else if (line.starts_with("E: "))
                complaints.push_back(line.substr(3, 300));
        }
        pending.erase(0, whole);
    }
}

Status bootstrap(const ImageRecipe& recipe, Fd tar, const Errand& errand)
{
    Pipe log = TRY(makePipe());
    const Child child = TRY(Child::start(TRY(bootstrapCommand(recipe, tar.get(), log.writeEnd.get()))));
    tar.close();
    log.writeEnd.close();
    const auto complaints = follow(log.readEnd.get(), errand);
    if (!complaints) {
        // Only mmdebstrap can remove its temporary folder, which belongs to subordinate users.
        child.signalGroup(SIGINT);
        while (waitUntilReadable(log.readEnd.get(), 30s) &&
               !readSome(log.readEnd.get(), 4 * kib).value_or("").empty()) {
        }
        return Failure(complaints.error());
    }
    if (child.wait(1min) == 0)
        return {};
    for (const std::string& package : recipe.extraPackages) {
        if (contains(*complaints, "Unable to locate package " + package))
            return refuse("Debian 13 has no package named {}", package);
    }
    if (contains(*complaints, diskIsFull))
        return tooLittleRoomToBuild();
    return fail("mmdebstrap failed: {}", joinFirst(*complaints, 2))
        .withCure(cureForMirror(join(*complaints)));
}

} // namespace

Status ImageRecipe::validate() const
{
    TRY(checkName("an image's name", name));
    for (const std::string& package : extraPackages) {
        if (!isDebianPackageName(package))
            return refuse("\"{}\" is not the name of a Debian package", package);
    }
    return mirrors.validate();
}

Status checkCanBuildImages()
{
    TRY(systemProgram("mmdebstrap", "mmdebstrap"));
    // Only what is sure to fail is refused.
    if (std::error_code unknown; std::filesystem::space("/tmp", unknown).available < 512 * mib)
        return tooLittleRoomToBuild();
    if (geteuid() == 0)
        return {};
    TRY(systemProgram("newuidmap", "uidmap"));
    return checkSubordinateIds();
}

Status checkMirrors(const Mirrors& mirrors, int cancelFd)
{
    TRY(mirrors.validate());
    const Status fetched = TRY(Apt::make(mirrors.toBuild(guestRelease), {})).fetchReleaseFiles(cancelFd);
    if (!fetched)
        return fail("the mirror cannot be used: {}", fetched.error().message)
            .withCure(cureForMirror(fetched.error().message));
    return {};
}

Result<ImageCandidate> buildImage(const ImageRecipe& recipe, const Errand& errand)
{
    TRY(recipe.validate());
    TRY(checkCanBuildImages());
    errand.tell(fmt::format("Building the image {} from Debian 13 packages, which takes a minute or more",
                            recipe.name));
    const auto source = [&](Fd tar) { return bootstrap(recipe, std::move(tar), errand); };
    ImageCandidate candidate =
        TRY(assemble(worker::AssembleImage{}, source, errand.cancelFd).during("cannot build the image"));
    candidate.description.name = recipe.name;
    candidate.description.extraPackages = recipe.extraPackages;
    TRY(finishDescription(candidate));
    return candidate;
}

} // namespace mayfly
