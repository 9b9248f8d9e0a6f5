#pragma once

#include "base/Home.h"

/// What Mayfly needs of the computer. Each failure names the cause and the cure.
namespace mayfly {

Status checkPrograms();

/// Makes a real jail.
Status checkCanJail();

Status checkKvmAccess();
Status checkMemory();

/// For a run's evidence or, in a home that has no image yet, for one.
Status checkDiskIsEnough(const Home& home, bool hasImage);

/// For further templates, images and evidence.
Status checkDiskIsAmple(const Home& home);

Status checkNoSwap();

} // namespace mayfly
