#include "preparation/Stage.h"

#include "api/RunClient.h"
#include "base/MemoryFile.h"
#include "evidence/Blobs.h"
#include "records/Summary.h"

#include <thread>

namespace mayfly {
namespace {

constexpr size_t longestLine = 500;
constexpr size_t mostComplaints = 50;

/// What a project's folder has that is made anew, that is private, or that would give npm orders.
const std::vector<std::string> leftOutOfFolders{"node_modules", ".venv", "venv",  "__pycache__",
                                                ".git",         ".env",  ".npmrc"};

Result<Parcel> parcelOfStage(const std::string& script, std::vector<NamedFile> files)
{
    std::vector<Fd> scripts;
    for (const auto& [name, text] : preparationFiles()) {
        const Fd& file = scripts.emplace_back(TRY(makeSealedMemoryFile("mayfly-script", text)));
        files.insert(name == script ? files.begin() : files.end(), {std::string(name), pathOfFd(file.get())});
    }
    return Parcel::of(files, {}, leftOutOfFolders);
}

} // namespace

Status checkTraced(const RunResult& run)
{
    if (!run.findings || std::ranges::count(*run.findings, "not-traced", &Finding::kind) > 0)
        return fail("its behaviour could not be observed");
    return {};
}

Result<Stage> Stage::run(const EngineClient& engine, const std::string& script, const RunRequest& request,
                         std::vector<NamedFile> inputs, const Errand& errand)
{
    TRY(errand.checkNotCancelled());
    RunClient client = TRY(RunClient::submit(engine, request, TRY(parcelOfStage(script, std::move(inputs))),
                                             -1, errand.cancelFd));
    const Event ended;
    const std::jthread watcher([&](const std::stop_token& token) {
        const std::stop_callback wake(token, [&] { ended.raise(); });
        std::array<pollfd, 2> watched{{{errand.cancelFd, POLLIN}, {ended.fd(), POLLIN}}};
        waitForAny(watched, Deadline::never());
        if (watched[0].revents != 0)
            client.cancel();
    });

    Stage stage;
    stage.m_store = engine.home().evidence();
    for (;;) {
        RunEvent event = client.next();
        if (const auto* chunk = std::get_if<OutputChunk>(&event)) {
            stage.hear(*chunk, errand);
        } else if (auto* news = std::get_if<BehaviourNews>(&event)) {
            stage.note(std::move(*news));
        } else if (const auto* error = std::get_if<Error>(&event)) {
            return Failure(*error);
        } else if (auto* result = std::get_if<RunResult>(&event)) {
            stage.m_result = std::move(*result);
            return stage;
        }
    }
}

void Stage::hear(const OutputChunk& chunk, const Errand& errand)
{
    std::string& line = m_unfinishedLines.at(static_cast<size_t>(chunk.stream));
    for (const char byte : chunk.bytes) {
        if (byte != '\n' && byte != '\r') {
            line.append(line.size() < longestLine ? 1 : 0, byte);
            continue;
        }
        if (!trimmed(line).empty())
            errand.tell("  " + printable(line));
        for (const std::string_view mark : {"npm ERR! ", "npm error ", "ERROR: "}) {
            if (trimmed(line).starts_with(mark) && m_complaints.size() < mostComplaints)
                m_complaints.emplace_back(trimmed(trimmed(line).substr(mark.size())));
        }
        line.clear();
    }
}

void Stage::note(BehaviourNews news)
{
    for (Contact& contact : news.contacts) {
        const auto number = static_cast<size_t>(contact.number);
        contact.sentBase64 = {};
        m_contacts.resize(std::max(m_contacts.size(), number + 1));
        m_contacts[number] = std::move(contact);
    }
}

Status Stage::check() const
{
    if (m_result.outcome == Outcome::Pass && m_result.exitCode == 0)
        return {};
    // That a stage runs as a trial is no concern of the user's.
    RunResult told = m_result;
    told.trial = false;
    if (!m_result.limitsReached.empty() || m_result.limit)
        return fail("{}", summaryOf(told))
            .withCure("To give it more room, sign a version of the policy prepare with higher limits.");
    std::vector<std::string> causes = m_complaints;
    std::erase_if(causes, [](const std::string& line) {
        return !contains(line, ' ') || line.starts_with("code ") || line.starts_with("path ") ||
               mentions(line, "logs-max");
    });
    if (!m_result.exitCode || m_result.outcome != Outcome::Pass || causes.empty())
        return fail("{}", summaryOf(told));
    causes.resize(std::min<size_t>(causes.size(), 2));
    return fail("{}", join(causes, "; "));
}

bool Stage::complainedOf(std::string_view text) const
{
    return std::ranges::any_of(m_complaints, [&](const std::string& line) { return mentions(line, text); });
}

Result<Fd> Stage::artifact(const std::string& name) const
{
    const auto found = std::ranges::find(m_result.artifacts, name, &FileDigest::path);
    if (found == m_result.artifacts.end()) {
        const auto rejected = std::ranges::find(m_result.rejectedArtifacts, name, &RejectedArtifact::path);
        return fail("the run {} gave no {}{}", m_result.id, name,
                    rejected == m_result.rejectedArtifacts.end() ? "" : ": " + rejected->reason);
    }
    Fd file = TRY(makeMemoryFile("mayfly-artifact"));
    TRY(blobs::readerOf(m_store)(found->sha256,
                                 [&](std::string_view part) { return writeAll(file.get(), part); }));
    TRY(sealContent(file.get()));
    return file;
}

} // namespace mayfly
