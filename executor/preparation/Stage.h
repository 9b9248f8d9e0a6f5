#pragma once

#include "api/EngineClient.h"
#include "imaging/Errand.h"
#include "records/Behaviour.h"

namespace mayfly {

/// The files of resources/preparation.
std::map<std::string_view, std::string_view> preparationFiles();

/// A run that was not traced has no findings to show, whatever it did.
Status checkTraced(const RunResult& run);

/// One ordinary run of a script from there, which has ended.
class Stage {
public:
    /// The script's output is told line by line.
    static Result<Stage> run(const EngineClient& engine, const std::string& script, const RunRequest& request,
                             std::vector<NamedFile> inputs, const Errand& errand);

    [[nodiscard]] const RunResult& result() const { return m_result; }

    /// Its connections, without what was sent.
    [[nodiscard]] const std::vector<Contact>& contacts() const { return m_contacts; }

    /// Fails, in the words of npm or pip if they had any, unless the script succeeded and its VM is proven
    /// gone.
    Status check() const;
    /// Whether one of the script's error messages has this text.
    [[nodiscard]] bool complainedOf(std::string_view text) const;

    /// An artifact, as a sealed memory file. Hostile.
    Result<Fd> artifact(const std::string& name) const;

    template <class Report>
    Result<Report> report(const std::string& name) const
    {
        const Fd file = TRY(artifact(name));
        return json::decode<Report>(TRY(readFile(pathOfFd(file.get())))).during(name);
    }

private:
    void hear(const OutputChunk& chunk, const Errand& errand);
    void note(BehaviourNews news);

    Path m_store;
    RunResult m_result;
    /// Of stdout and of stderr.
    std::array<std::string, 2> m_unfinishedLines;
    std::vector<std::string> m_complaints;
    std::vector<Contact> m_contacts;
};

} // namespace mayfly
