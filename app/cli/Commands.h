#pragma once

#include "cli/Command.h"
#include "cli/Output.h"

namespace mayfly::cli {

int runCommandLine(std::vector<std::string> words);

void addAlerts(Command parent);
void addArtifacts(Command parent);
void addBroker(Command parent);
void addBrokerCall(Command command);
void addBrokerClient(Command command);
void addBrokerManifest(Command command);
void addCancel(Command parent);
void addCheckpoint(Command evidence);
void addCluster(Command parent);
void addCompare(Command parent);
void addComplete(Command mayfly);
void addDoctor(Command parent);
void addEngine(Command parent);
void addEvidence(Command parent);
void addEvidenceOfRun(Command evidence);
void addFilter(Command parent);
void addImage(Command parent);
void addPrepare(Command parent);
void addLayer(Command parent);
void addExportEvidence(Command parent);
void addInit(Command parent);
void addKey(Command parent);
void addManual(Command mayfly);
void addMcp(Command parent);
void addPolicy(Command parent);
void addQuarantine(Command parent);
void addReplay(Command parent);
void addRetention(Command parent);
void addReport(Command parent);
void addRun(Command parent);
void addRuns(Command parent);
void addSecret(Command parent);
void addSelftest(Command parent);
void addShow(Command parent);
void addVerifyBundle(Command parent);
void addVerifyEvidence(Command evidence);

/// What `mayfly show` prints.
std::vector<Row> sheetOf(const RunResult& run);

/// What `mayfly show --behaviour` prints.
Result<int> showBehaviour(const Home& home, const std::string& id, bool withStartUp, bool asJson);

/// Declares --tenant for a command that looks runs up.
const std::optional<std::string>& tenantOption(Command command);

/// Declares the words of a filter, which it gives as one text by the time the action runs.
std::function<std::string()> filterArgument(Command command);

/// Delivers a run's artifacts and tells the user of any surprise. False if one could not be delivered.
Result<bool> deliverAndTell(const Home& home, const RunResult& run, const Path& folder, bool overwrite);

} // namespace mayfly::cli
