#include "generator/RunGenerator.h"

namespace mayfly {
namespace {

/// The newest are all executed, so that a list opens on records of full size.
constexpr int64_t newestInFull = 1000;

Status generate(const Home& home, int64_t count, int64_t executedPercent, int64_t runsPerCommit)
{
    const RunGenerator generator = TRY(RunGenerator::open(home));
    const WallTime end = std::chrono::system_clock::now() - 1h;
    std::vector<Sketch> batch;
    for (int64_t number = 0; number < count; ++number) {
        Sketch& sketch = batch.emplace_back(Sketch::varied(number, end - (count - number) * 150s));
        if (number % 100 >= executedPercent && count - number > newestInFull)
            sketch.status = RunState::Rejected;
        if (std::ssize(batch) == runsPerCommit || number == count - 1)
            TRY(generator.add(std::exchange(batch, {})));
    }
    return {};
}

} // namespace
} // namespace mayfly

int main(int count, char** words)
{
    using namespace mayfly;
    if (count != 5) {
        fmt::print(stderr, "usage: generate-runs HOME COUNT EXECUTED_PERCENT RUNS_PER_COMMIT\n");
        return 2;
    }
    const auto number = [&](int word) { return parseInteger(words[word]).value(); };
    const Status generated = generate(Home(words[1]), number(2), number(3), number(4));
    if (!generated)
        fmt::print(stderr, "{}\n", generated.error().text());
    return generated ? 0 : 1;
}
