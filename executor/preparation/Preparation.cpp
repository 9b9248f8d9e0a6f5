#include "preparation/Preparation.h"

#include "preparation/FetchPolicy.h"
#include "preparation/FetchTrouble.h"
#include "preparation/LayerMaking.h"
#include "preparation/Package.h"

#include <unistd.h>

namespace mayfly {
namespace {

/// The argument of each script.
struct StageOrder {
    PackageKind kind{};
    /// A name and any version, or a name in /workspace/input.
    std::string subject;
    /// The main one first.
    std::vector<std::string> registries;
    std::map<std::string, std::string> scopes;
    MAYFLY_FIELDS(kind, subject, registries, scopes)
};

Result<Registries> registriesFor(const PreparationOrder& order, Ecosystem ecosystem)
{
    if (order.registry)
        return Registries{.main = TRY(registryUrl(*order.registry))};
    Registries::Variables variables;
    for (char** each = environ; *each; ++each) {
        const std::string_view variable = *each;
        variables.emplace(variable.substr(0, variable.find('=')), variable.substr(variable.find('=') + 1));
    }
    return Registries::configured(ecosystem, variables);
}

/// With a dot in it, so that Python cannot take it for a module that a script imports.
std::string inputNameOf(const Package& package)
{
    return package.kind == PackageKind::Folder ? "project.d" : Path(package.subject).filename().native();
}

Status checkFetched(const Stage& fetch, const Policy& policy)
{
    Status checked = fetch.check();
    if (checked || !fetch.result().exitCode)
        return checked;
    if (fetch.complainedOf("EINTEGRITY") || fetch.complainedOf("DO NOT MATCH THE HASHES"))
        return refuse("a download differs from the digest that the registry or the lockfile gives")
            .withCure("The registry, or something on the way, has altered it. None of it was run.");
    TRY(checkTraffic(fetch.contacts(), policy));
    return checked;
}

class Preparer {
public:
    Preparer(const Home& home, const PreparationOrder& order, const PrivateKey& key, const Errand& errand,
             Preparation& outcome)
        : m_engine(home)
        , m_order(order)
        , m_key(key)
        , m_errand(errand)
        , m_outcome(outcome)
    {
    }

    Status perform()
    {
        m_package = TRY(Package::parse(m_order.package));
        m_registries = TRY(registriesFor(m_order, m_package.ecosystem));
        const Workshop workshop = TRY(Workshop::open(m_engine.home(), m_order.mirrors, m_key, m_errand));
        m_registries = TRY(withDefault(m_registries, m_package.ecosystem, workshop.defaults));

        const Stage fetched = TRY(fetch(workshop).during("cannot fetch " + m_order.package));
        const PackageList packages = TRY(PackageList::of(fetched, m_package));
        const Stage built = TRY(build(workshop, fetched, packages).during("cannot build " + m_order.package));
        if (m_outcome.isAlarming() && !m_order.despiteFindings)
            return refuse("no layer was made, because of what {} did while it was installed", m_order.package)
                .withCure("To go on studying it in the sandbox, prepare it with --despite-findings.");

        m_errand.tell("Making the layer");
        const LayerDescription known{.ecosystem = m_package.ecosystem,
                                     .builtFor = workshop.image.versionOf(runtimeOf(m_package.ecosystem)),
                                     .fetchRun = fetched.result().id,
                                     .buildRun = built.result().id,
                                     .findings = m_outcome.findings};
        m_outcome.layer =
            TRY(makeLayer(m_engine, known, packages, built, m_key, m_errand).during("cannot make the layer"));
        return {};
    }

private:
    Result<Stage> fetch(const Workshop& workshop)
    {
        const FetchAccess access{m_registries, m_order.fileHosts, m_order.secret};
        RunRequest request = requestUnder(workshop);
        const Policy policy = TRY(fetchPolicy(*workshop.policy, access, workshop.defaults));
        request.trial = signTrial(policy, m_key);
        std::vector<NamedFile> inputs;
        if (m_package.kind != PackageKind::Name)
            inputs.push_back({inputNameOf(m_package), m_package.subject});

        m_errand.tell(fmt::format("Fetching from {}, without running any of it", m_registries.main));
        Stage stage = TRY(Stage::run(m_engine, scriptFor("fetch"), request, inputs, m_errand));
        m_outcome.fetchRun = stage.result().id;
        TRY(checkFetched(stage, policy));
        return stage;
    }

    Result<Stage> build(const Workshop& workshop, const Stage& fetched, const PackageList& packages)
    {
        const size_t count = packages.components.size();
        m_errand.tell(fmt::format("Installing {} package{}, traced and with no real network", count,
                                  count == 1 ? "" : "s"));
        const Fd archive = TRY(fetched.artifact("fetched.tar"));
        std::vector<NamedFile> inputs{{"fetched.tar", pathOfFd(archive.get())}};
        if (m_package.kind == PackageKind::Folder)
            inputs.push_back({inputNameOf(m_package), m_package.subject});
        Stage stage = TRY(Stage::run(m_engine, scriptFor("build"), requestUnder(workshop), inputs, m_errand));
        m_outcome.buildRun = stage.result().id;
        m_outcome.findings = stage.result().findings.value_or(std::vector<Finding>());
        TRY(stage.check());
        TRY(checkTraced(stage.result()));
        return stage;
    }

    [[nodiscard]] std::string scriptFor(std::string_view step) const
    {
        return fmt::format("{}_{}.py", step, nameOf(m_package.ecosystem));
    }

    [[nodiscard]] RunRequest requestUnder(const Workshop& workshop) const
    {
        const bool isNamed = m_package.kind == PackageKind::Name;
        StageOrder order{m_package.kind, isNamed ? m_package.subject : inputNameOf(m_package),
                         m_registries.all(), m_registries.scopes};
        const std::string label = printable("prepare " + m_order.package);
        return {.policy = workshop.policy->name,
                .tenant = m_order.tenant,
                .arguments = {json::encode(order)},
                .taskId = label.size() <= RunRequest::longestLabel ? label : "prepare"};
    }

    EngineClient m_engine;
    const PreparationOrder& m_order;
    const PrivateKey& m_key;
    const Errand& m_errand;
    Preparation& m_outcome;
    Package m_package;
    Registries m_registries;
};

} // namespace

bool Preparation::isAlarming() const
{
    return std::ranges::any_of(findings, [](const Finding& finding) {
        return finding.severity == Concern::High || finding.kind == "decoy-read";
    });
}

Preparation prepare(const Home& home, const PreparationOrder& order, const PrivateKey& key,
                    const Errand& errand)
{
    Preparation outcome;
    if (const Status done = Preparer(home, order, key, errand, outcome).perform(); !done)
        outcome.problem = done.error();
    return outcome;
}

} // namespace mayfly
