#include "setup/Cluster.h"

#include "cli/Commands.h"
#include "cli/ImageWork.h"
#include "imaging/PodImage.h"
#include "setup/Images.h"
#include "transport/Endpoint.h"
#include "trust/KeyFolder.h"

namespace mayfly::cli {
namespace {

struct ExportedForPods {
    std::string file;
    /// For `kubernetes.image`.
    std::string digest;
    /// For `image`.
    std::string image;
    MAYFLY_FIELDS(file, digest, image)
};

void addConnectCluster(Command command)
{
    auto& choice = command.make<ClusterChoice>();
    command.option("--kubeconfig FILE", choice.engine.kubeconfig, "Otherwise KUBECONFIG, or ~/.kube/config");
    command.option("--context NAME", choice.engine.context, "The engine's. Otherwise the current one");
    command.option("--verifier-kubeconfig FILE", choice.verifier.kubeconfig, "If it is another file");
    command.option("--verifier-context NAME", choice.verifier.context, "One that may only read Pods");
    command.option("--kubectl PATH", choice.kubectl, "Otherwise the one on the PATH");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const kubernetes::Connection connection = TRY(connectCluster(engine.home(), choice));
        if (asJson)
            return printJson(connection);
        return printLines(printable(fmt::format(
            "The engine will use the context {}, and the verifier {}. `mayfly doctor` tries both.",
            connection.engine.context, connection.verifier.context)));
    });
}

void addDisconnectCluster(Command command)
{
    command.does([](const EngineClient& engine) -> Result<int> {
        if (!isPresent(engine.home().cluster()))
            return refuse("no cluster is connected");
        TRY(removeTree(engine.home().cluster()));
        return printLines("Disconnected. Runs under a policy for Kubernetes will fail to start.");
    });
}

Result<runner::Settings> runnerSettingsOf(const Home& home, const std::string& image, const Endpoint& broker)
{
    const std::string authority = TRY(readFile(home.broker() / "ca.pem")
                                          .during("the broker is not set up")
                                          .withCure("Run `mayfly broker init --host " + broker.host + "`."));
    return runner::Settings{image, broker.text(), authority,
                            TRY(KeyFolder(home.keys()).publicKey(KeyRole::Receipt)).pem()};
}

void addClusterImage(Command command)
{
    const auto& broker =
        command.required("--broker HOST:PORT", "Where Pods reach `mayfly broker serve --runners`");
    const auto& file = command.required("--to FILE", "The OCI archive to write");
    auto& word = command.make<std::optional<std::string>>();
    command.option("--image IMAGE", word, "Its name or digest. Otherwise the default policy's");
    const auto& asJson = command.jsonFlag();
    doesErrand(command, [&](const EngineClient& engine, const Errand& errand) -> Result<int> {
        const Home& home = engine.home();
        const Endpoint endpoint = TRY(Endpoint::parse(broker).during("--broker"));
        const Image image =
            word ? TRY(usableImage(home, TRY(imageCalled(engine, *word)).digest)) : TRY(defaultImage(home));
        const auto settings = TRY(runnerSettingsOf(home, image.digest, endpoint));
        const ExportedForPods exported{file, TRY(writePodImage(image, settings, file, errand)), image.digest};
        if (asJson)
            return printJson(exported);
        return printLines(
            fmt::format("Copy it to your registry as NAME, keeping its digest. A policy then has\n"
                        "  image             {}\n  kubernetes.image  NAME@{}",
                        exported.image, exported.digest));
    });
}

} // namespace

void addCluster(Command parent)
{
    const Command cluster = parent.subcommand("cluster", "Set up Kubernetes as a place for runs");
    addConnectCluster(
        cluster.subcommand("connect", "Choose the credentials of the engine and of the verifier"));
    addDisconnectCluster(cluster.subcommand("disconnect", "Forget them"));
    addClusterImage(cluster.subcommand("image", "Export an image, with the runner, for Pods"));
}

} // namespace mayfly::cli
