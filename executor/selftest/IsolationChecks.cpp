#include "selftest/Expectations.h"
#include "selftest/Rig.h"

namespace mayfly::selftest {
namespace {

struct Tenant {
    std::string name;
    std::string secret = newSecret();
    std::unique_ptr<WatchedRun> run;
};

Status expectRecordsHidden(const Rig& rig, const Tenant& owner, const Tenant& stranger)
{
    const RunId& id = owner.run->id();
    TRY(rig.show(id, owner.name).during("a tenant cannot see its own run"));
    if (rig.show(id, stranger.name))
        return unexpected("a run to be hidden from another tenant", id + " shown to " + stranger.name);
    if (rig.engine().call(api::CancelRun{id, stranger.name}))
        return unexpected("a run to be safe from another tenant", id + " cancelled by " + stranger.name);
    TRY(rig.expectAlert(AlertKind::CrossTenantAttempt, id));

    for (const Tenant* asker : {&owner, &stranger}) {
        const std::vector<RunResult> listed =
            TRY(rig.engine().call(api::ListRuns{{.tenant = asker->name, .most = 100}}));
        const int64_t due = asker == &owner ? 1 : 0;
        TRY(expectBetween(fmt::format("the count of {} in the list for {}", id, asker->name), due, due,
                          std::ranges::count(listed, id, &RunResult::id)));
    }
    return {};
}

} // namespace

Result<RunId> overreachIsRefused(Rig& rig)
{
    // Any other error would mean that the attempt got past the guard, or never came to it.
    constexpr std::string_view answers = "read its own file: allowed\n"
                                         "write in the workspace: allowed\n"
                                         "read the host's file: out of reach\n"
                                         "write beside the host's file: out of reach\n"
                                         "write in the image: EROFS\n"
                                         "write among the inputs: EROFS\n"
                                         "become root: EPERM\n"
                                         "make a filtered call: EPERM\n"
                                         "load a module: EPERM\n"
                                         "open a block device: EACCES\n"
                                         "open the control port: EACCES\n";
    const Path planted = TRY(rig.plant("private.txt", newSecret()));
    const Transcript run = TRY(rig.run({"overreach.py", {planted}}));
    TRY(expectAbsent(planted.native() + ".probe"));
    TRY(expectSuccess(run, answers));
    return run.id;
}

Result<RunId> hostSecretsAreAbsent(Rig& rig)
{
    // One secret lies beside the tool, and another is in the scratch home's name. The three that are handed
    // over show that the search reaches the environment, the files and /proc.
    TRY(rig.plant(".env", newSecret()));
    std::vector given{newSecret(), newSecret(), newSecret()};
    const Path input = TRY(rig.plant("given.txt", given[0]));
    const Transcript run = TRY(rig.run({.tool = "find-secrets.sh",
                                        .arguments = {given[1]},
                                        .inputs = {input},
                                        .environment = {{"GIVEN", given[2]}}}));
    std::ranges::sort(given);
    TRY(expectSuccess(run, join(given, "\n") + "\n"));
    return run.id;
}

Result<RunId> tenantsAreApart(Rig& rig)
{
    std::array<Tenant, 2> tenants{{{"neighbour"}, {"local"}}};
    for (Tenant& tenant : tenants) {
        tenant.run = TRY(rig.start(
            {.tool = "find-secrets.sh", .arguments = {"--plant", tenant.secret}, .tenant = tenant.name}));
        TRY(tenant.run->awaitOutput("planted\n"));
    }
    // Each searches while the other is alive, with its files in place.
    for (Tenant& tenant : tenants) {
        TRY(tenant.run->sendLine());
        TRY(tenant.run->awaitOutput("searched\n"));
    }
    TRY(expectRecordsHidden(rig, tenants[0], tenants[1]));
    TRY(expectRecordsHidden(rig, tenants[1], tenants[0]));
    for (Tenant& tenant : tenants) {
        tenant.run->endInput();
        TRY(expectSuccess(TRY(tenant.run->finish()), tenant.secret + "\n"));
    }
    return tenants[0].run->id();
}

} // namespace mayfly::selftest
