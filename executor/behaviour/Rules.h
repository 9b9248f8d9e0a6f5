#pragma once

#include "behaviour/Decoys.h"
#include "records/Behaviour.h"

#include <span>

/// What counts as a finding. docs/behaviour.md lists the same.
namespace mayfly::behaviour {

/// What a process is running.
struct Program {
    /// The name of its executable, and of the script if that is an interpreter.
    std::string executable;
    std::string script;
    /// It comes with the image, so the tool did not choose its name.
    bool installed = false;
    /// It is the tool or one of its inputs, which are read-only.
    bool supplied = false;

    static Program startedBy(const TraceEvent& execute);
    [[nodiscard]] const std::string& name() const { return script.empty() ? executable : script; }
};

/// An event, with what is needed to judge it.
struct Scene {
    const TraceEvent& event;
    /// For an Execute, what the process ran before.
    const Program& program;
    /// The one at the event's path, or null.
    const Decoy* decoy = nullptr;
};

/// How a decoy left.
enum class Route { Connection, Name, Output, Artifact };

/// A run has one finding for each rule that it meets, however often.
struct Rule {
    std::string_view kind;
    Concern severity{};
    /// Empty where none fits.
    std::string_view technique;
    /// A headline, and a sentence with the details, which may name {who}, {what}, {where} and {decoys}.
    std::string_view wording;

    /// Each has one of these.
    bool (*onEvent)(const Scene&) = nullptr;
    bool (*onContact)(const Contact&) = nullptr;
    std::optional<Route> onLeak;
};

/// Of two with the same severity, the earlier is listed first.
std::span<const Rule> rules();

} // namespace mayfly::behaviour
