#pragma once

#include "cli/Command.h"
#include "imaging/Errand.h"
#include "imaging/Mirrors.h"

/// What the commands on images share.
namespace mayfly::cli {

using ErrandAction = std::function<Result<int>(const EngineClient&, const Errand&)>;

/// For long work: says each step, and lets Ctrl+C cancel it.
void doesErrand(Command command, ErrandAction action);

void securityMirrorOption(Command command, Mirrors& mirrors);
void mirrorOptions(Command command, Mirrors& mirrors);
const std::string& imageArgument(Command command);
Result<api::ImageStatus> imageCalled(const EngineClient& engine, const std::string& word);

/// Build, import, export, pin, rebuild and rollback.
void addImageWork(Command parent);

} // namespace mayfly::cli
