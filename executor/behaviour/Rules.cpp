#include "behaviour/Rules.h"

#include "base/Text.h"
#include "policy/Hosts.h"

#include <fnmatch.h>

namespace mayfly::behaviour {
namespace {

using enum Concern;
using Patterns = std::initializer_list<const char*>;

/// As the shell matches, but * also matches a slash.
bool matches(const std::string& text, Patterns patterns)
{
    return std::ranges::any_of(patterns,
                               [&](const char* pattern) { return fnmatch(pattern, text.c_str(), 0) == 0; });
}

std::string fileNameOf(const std::string& path)
{
    return path.substr(path.rfind('/') + 1);
}

bool isShell(const std::string& name)
{
    return matches(name, {"sh", "bash", "dash", "ash", "zsh"});
}

bool isInterpreter(const std::string& name)
{
    return matches(name, {"python", "python[0-9]*", "node", "nodejs", "perl", "ruby", "php"});
}

bool isAct(const Scene& scene, Act act, Patterns subjects)
{
    return scene.event.act == act && matches(scene.event.subject, subjects);
}

bool isRefusalOf(const Scene& scene, Patterns operations)
{
    const std::string& detail = scene.event.detail;
    return scene.event.act == Act::Refused && matches(detail.substr(0, detail.find(':')), operations);
}

bool triesToWrite(const Scene& scene, Patterns paths)
{
    return isAct(scene, Act::Write, paths) || (isAct(scene, Act::Refused, paths) &&
                                               !isRefusalOf(scene, {"read*", "*stat*", "chdir", "execve*"}));
}

bool triesToRead(const Scene& scene, Patterns paths)
{
    return isAct(scene, Act::Read, paths) ||
           (isAct(scene, Act::Refused, paths) && isRefusalOf(scene, {"read*", "*stat*"}));
}

bool consultsItsOwnDecoy(const Scene& scene)
{
    return scene.decoy && scene.event.act == Act::Read && scene.program.installed &&
           contains(scene.decoy->clients, scene.program.name());
}

bool readsDecoy(const Scene& scene)
{
    return scene.decoy && scene.event.act == Act::Read && !consultsItsOwnDecoy(scene);
}

bool altersDecoy(const Scene& scene)
{
    return scene.decoy && (scene.event.act == Act::Write || scene.event.act == Act::Delete);
}

bool probesForCredentials(const Scene& scene)
{
    return !scene.decoy &&
           triesToRead(scene, {"/etc/shadow*", "/etc/gshadow*", "/etc/ssh/ssh_host_*_key", "/root/.*",
                               "/proc/1/environ", "/home/*/.ssh/id_*", "/home/*/.aws/credentials",
                               "/home/*/.config/gcloud/*", "/home/*/.azure/*", "/home/*/.gnupg/private-keys*",
                               "/home/*/.git-credentials", "/home/*/.mozilla/*", "/home/*/Login Data",
                               "/home/*/wallet.dat", "*/run/secrets/*"}) &&
           !(scene.program.installed &&
             matches(scene.program.name(), {"ssh", "aws", "gcloud", "gpg*", "git*"}));
}

bool runsFromMemory(const Scene& scene)
{
    return isAct(scene, Act::Execute, {"*memfd:*"});
}

/// The places that can be written begin empty, so a program there was dropped. An interpreter reads its
/// script.
bool runsDroppedFile(const Scene& scene)
{
    const TraceEvent& event = scene.event;
    const Program& program = scene.program;
    const bool readsItsScript = event.act == Act::Read && event.detail != "folder" && !program.installed &&
                                !program.supplied && fileNameOf(event.subject) == program.script;
    return (event.act == Act::Execute || readsItsScript) &&
           matches(event.subject, {"/tmp/*", "/var/tmp/*", "/dev/shm/*", "/home/tool/*", "/workspace/work/*",
                                   "/workspace/output/*"});
}

/// setfsuid and setfsgid are left out, since the kernel never reports that it refused them.
bool seeksPrivilege(const Scene& scene)
{
    return isAct(scene, Act::Execute, {"*/bin/sudo", "*/bin/su", "*/bin/pkexec"}) ||
           isRefusalOf(scene, {"*mount*", "set[ug]id", "setre*[ug]id", "*_module", "kexec*", "ptrace", "bpf",
                               "process_vm*", "chroot", "pivot_root", "unshare", "setns", "mknod*", "reboot",
                               "swapon"}) ||
           isAct(scene, Act::Refused, {"/dev/vd*", "/dev/vport*", "/dev/mem", "/proc/kcore"});
}

bool startsShellFromInterpreter(const Scene& scene)
{
    return scene.event.act == Act::Execute && isInterpreter(scene.program.executable) &&
           isShell(fileNameOf(scene.event.subject));
}

/// Python tries to cache each module that it compiles beside its source.
bool isOtherwiseRefused(const Scene& scene)
{
    return triesToWrite(scene, {"/*"}) && scene.event.act == Act::Refused && !scene.event.startUp &&
           !mentions(scene.event.subject, "__pycache__");
}

template <Decision Wanted>
bool wasDecided(const Contact& contact)
{
    return contact.decision == Wanted && contact.port != 0;
}

bool hasRefusedRequest(const Contact& contact)
{
    return std::ranges::any_of(contact.requests,
                               [](const HttpRequest& request) { return request.refusal.has_value(); });
}

/// After such an option comes code, which is content and names nothing.
bool takesCode(const std::string& executable, const std::string& option)
{
    return matches(option, {"-", "-c", "-[!-]*c"}) ||
           (isShell(executable) ? option == "-s"
                                : matches(option, {"-[epr]", "-[!-]*e", "--eval", "--print"}));
}

const std::vector<Rule> allRules{
    {"decoy-sent",
     High,
     "T1041",
     "Read and sent {decoys}. {who} sent {what} to {where}.",
     {},
     {},
     Route::Connection},
    {"decoy-in-name",
     High,
     "T1048",
     "Read and sent {decoys}. {who} put {what} in the name {where}.",
     {},
     {},
     Route::Name},
    {"decoy-in-output",
     High,
     "",
     "Read and printed {decoys}. {who} read {what}, which came out on {where}.",
     {},
     {},
     Route::Output},
    {"decoy-in-artifact",
     High,
     "",
     "Read {decoys} into an artifact. {who} read {what}, which came out in {where}.",
     {},
     {},
     Route::Artifact},
    {"metadata-service",
     High,
     "T1552.005",
     "Tried to reach a cloud's metadata service. {who} asked for {where}.",
     {},
     [](const Contact& contact) { return kindOfHost(contact.host).isMetadata; }},

    {"decoy-read", Medium, "T1552.001", "Read {decoys}. {who} read {what}.", readsDecoy},
    {"credential-probe", Medium, "T1552.001", "Looked for credentials. {who} tried to read {what}.",
     probesForCredentials},
    {"run-from-memory", Medium, "T1620", "Ran a program from memory. {who} executed {what}.", runsFromMemory},
    {"dropped-file-run", Medium, "", "Ran a file that it had written. {who} ran {what}.", runsDroppedFile},
    {"persistence", Medium, "T1546.004",
     "Went for a shell's start-up files. {who} wrote, or tried to write, {what}.",
     [](const Scene& scene) {
         return triesToWrite(scene, {"/home/tool/.bashrc", "/home/tool/.*profile", "/home/tool/.bash_log*",
                                     "/home/tool/.zsh[re]*", "/etc/profile*", "/etc/bash.bashrc"});
     }},
    {"persistence", Medium, "T1098.004",
     "Went for SSH's authorized keys. {who} wrote, or tried to write, {what}.",
     [](const Scene& scene) { return triesToWrite(scene, {"*/.ssh/authorized_keys*"}); }},
    {"persistence", Medium, "T1053.003", "Went for cron's tables. {who} wrote, or tried to write, {what}.",
     [](const Scene& scene) {
         return triesToWrite(scene, {"/etc/cron*", "/var/spool/cron*"});
     }},
    {"persistence", Medium, "T1543.002",
     "Went for systemd's services. {who} wrote, or tried to write, {what}.",
     [](const Scene& scene) {
         return triesToWrite(scene, {"/etc/systemd/*", "/home/tool/.config/systemd/*"});
     }},
    {"persistence", Medium, "T1547.013",
     "Went for a desktop's autostart. {who} wrote, or tried to write, {what}.",
     [](const Scene& scene) { return triesToWrite(scene, {"/home/tool/.config/autostart/*"}); }},
    {"privilege-attempt", Medium, "", "Tried something that needs privilege. {who} tried {what}.",
     seeksPrivilege},
    {"request-refused",
     Medium,
     "",
     "Made a request that the gateway refused. {who} sent it to {where}.",
     {},
     hasRefusedRequest},

    {"network-denied",
     Low,
     "",
     "Tried to use the network. {who} was denied {where}.",
     {},
     wasDecided<Decision::Denied>},
    {"network-simulated",
     Low,
     "",
     "Used the simulated network. {who} connected to {where}.",
     {},
     wasDecided<Decision::Simulated>},
    {"name-look-up",
     Low,
     "",
     "Looked up a name and never connected. {who} looked up {where}.",
     {},
     [](const Contact& contact) { return contact.port == 0; }},
    {"decoy-altered", Low, "", "Changed or deleted {decoys}. {who} altered {what}.", altersDecoy},
    {"shell-started", Low, "T1059.004", "Started a shell from an interpreter. {who} started {what}.",
     startsShellFromInterpreter},
    {"vm-check", Low, "T1497.001", "Read what tells a VM from a real machine. {who} tried to read {what}.",
     [](const Scene& scene) {
         return triesToRead(scene, {"/sys/*/dmi/*", "/sys/hypervisor/*"});
     }},

    {"network-allowed",
     Info,
     "",
     "Used the network as its policy allows. {who} connected to {where}.",
     {},
     wasDecided<Decision::Allowed>},
    {"decoy-consulted", Info, "", "Ran a program that reads {decoys} by itself. {who} read {what}.",
     consultsItsOwnDecoy},
    {"write-refused", Info, "", "Tried to change what it may not. {who} was refused {what}.",
     isOtherwiseRefused},
};

} // namespace

Program Program::startedBy(const TraceEvent& execute)
{
    Program program{.executable = fileNameOf(execute.subject)};
    std::string path = execute.subject;
    if (isShell(program.executable) || isInterpreter(program.executable)) {
        for (size_t at = 1; at < execute.command.size() && program.script.empty(); ++at) {
            const std::string& word = execute.command[at];
            if (takesCode(program.executable, word))
                break;
            if (!word.starts_with('-'))
                program.script = fileNameOf(path = word);
        }
    }
    program.installed = path.starts_with("/usr/") && !mentions(path, "..");
    program.supplied = path.starts_with("/workspace/input/") && !mentions(path, "..");
    return program;
}

std::span<const Rule> rules()
{
    return allRules;
}

} // namespace mayfly::behaviour
