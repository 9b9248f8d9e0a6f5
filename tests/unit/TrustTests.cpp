#include "Checks.h"
#include "base/Sha256.h"
#include "trust/Base64.h"
#include "trust/Checkpoint.h"
#include "trust/Jws.h"

namespace mayfly {
namespace {

/// A tree in memory that can be viewed at any of its earlier sizes.
class GrowingTree {
public:
    explicit GrowingTree(const Strings& entries)
    {
        int64_t size = 0;
        for (const std::string& entry : entries) {
            for (const merkle::Node& node : at(size++).nodesToAppend(merkle::leafHash(entry)))
                m_nodes[{node.level, node.index}] = node.hash;
        }
    }

    [[nodiscard]] merkle::Tree at(int64_t size) const
    {
        return {size, [this](int level, int64_t index) { return node(level, index); }};
    }
    [[nodiscard]] merkle::Head head(int64_t size) const { return {size, at(size).root()}; }
    [[nodiscard]] merkle::Hash node(int level, int64_t index) const { return m_nodes.at({level, index}); }

private:
    std::map<std::pair<int, int64_t>, merkle::Hash> m_nodes;
};

std::string flipped(std::string bytes)
{
    bytes.back() ^= 1;
    return bytes;
}

/// Other people's test data, which is kept beside the checkout and not in it.
class PublishedVectors : public testing::Test {
protected:
    void SetUp() override
    {
        if (!isPresent(folder))
            GTEST_SKIP() << "The published vectors are not at " << folder;
    }

    [[nodiscard]] json::Reader load(const Path& file) const
    {
        return must(json::Reader::parse(contentOf(folder / file)));
    }

    template <class T = std::string>
    static T member(const json::Reader& object, const std::string& name)
    {
        return must(json::decode<T>(object.find(name).value().canonical()));
    }

    static std::string fromHex(const std::string& hex)
    {
        std::string bytes;
        for (size_t at = 0; at < hex.size(); at += 2)
            bytes += static_cast<char>(std::stoi(hex.substr(at, 2), nullptr, 16));
        return bytes;
    }

    static merkle::Hash hashIn(const json::Reader& vector, const std::string& name)
    {
        return fromBase64(member(vector, name)).value();
    }

    static merkle::Proof proofIn(const json::Reader& vector)
    {
        merkle::Proof proof = member<std::optional<Strings>>(vector, "proof").value_or(Strings());
        for (std::string& hash : proof)
            hash = fromBase64(hash).value();
        return proof;
    }

    [[nodiscard]] GrowingTree referenceTree() const
    {
        auto entries = member<Strings>(load("merkle-rfc6962/tree.json"), "leaf_inputs_hex");
        std::ranges::transform(entries, entries.begin(), fromHex);
        return GrowingTree(entries);
    }

    const Path folder = MAYFLY_SOURCE_DIR "/../shared/vectors";
};

TEST_F(PublishedVectors, Rfc8037KeyThumbprintAndSignature)
{
    const json::Reader vector = load("jws-ed25519/rfc8037.json");
    const PublicKey key = must(PublicKey::fromRaw(fromHex(member(vector, "public_hex"))));
    EXPECT_EQ(toBase64Url(key.raw()), member(vector.find("public_jwk").value(), "x"));
    EXPECT_EQ(key.id(), member(vector, "thumbprint"));

    const std::string signedText =
        toBase64Url(member(vector, "protected_header")) + "." + toBase64Url(member(vector, "payload"));
    const std::string signature = fromHex(member(vector, "signature_hex"));
    EXPECT_EQ(signedText + "." + toBase64Url(signature), member(vector, "compact"));
    EXPECT_TRUE(key.verifies(signedText, signature));
    EXPECT_FALSE(key.verifies(flipped(signedText), signature));
    EXPECT_FALSE(key.verifies(signedText, flipped(signature)));

    // Its header has neither typ nor kid, so it is a sound JWS that is none of Mayfly's documents.
    EXPECT_TRUE(refused(jws::verifyPayload(member(vector, "compact"), "mayfly.policy.v1", key),
                        "not a \"mayfly.policy.v1\" one"));
}

TEST_F(PublishedVectors, MerkleRootsAndNodes)
{
    const json::Reader vector = load("merkle-rfc6962/tree.json");
    const GrowingTree tree = referenceTree();
    const auto roots = member<Strings>(vector, "root_hex_by_tree_size");
    ASSERT_EQ(roots.size(), 9U);
    for (int size = 0; size < 9; ++size)
        EXPECT_EQ(toHex(tree.at(size).root()), roots[size]) << size;

    const auto levels = member<std::vector<Strings>>(vector, "node_hashes_hex_by_level");
    for (int level = 0; level <= 3; ++level) {
        for (int index = 0; index < 8 >> level; ++index)
            EXPECT_EQ(toHex(tree.node(level, index)), levels.at(level).at(index));
    }
}

TEST_F(PublishedVectors, InclusionProofsAreMadeAndVerified)
{
    const GrowingTree tree = referenceTree();
    for (int number = 0; number < 5; ++number) {
        const json::Reader vector = load(fmt::format("merkle-rfc6962/inclusion/{}/happy-path.json", number));
        const auto index = member<int64_t>(vector, "leafIdx");
        const merkle::Head head{member<int64_t>(vector, "treeSize"), hashIn(vector, "root")};
        EXPECT_TRUE(merkle::provesInclusion(proofIn(vector), hashIn(vector, "leafHash"), index, head))
            << number;
        EXPECT_EQ(tree.at(head.size).inclusionProof(index), proofIn(vector)) << number;
    }
    const json::Reader single = load("merkle-rfc6962/inclusion/single-entry/matching-root-and-leaf.json");
    EXPECT_TRUE(
        merkle::provesInclusion(proofIn(single), hashIn(single, "leafHash"), 0, {1, hashIn(single, "root")}));
}

TEST_F(PublishedVectors, ConsistencyProofsAreMadeAndVerified)
{
    const GrowingTree tree = referenceTree();
    for (int number = 0; number < 5; ++number) {
        const json::Reader vector =
            load(fmt::format("merkle-rfc6962/consistency/{}/happy-path.json", number));
        const merkle::Head earlier{member<int64_t>(vector, "size1"), hashIn(vector, "root1")};
        const merkle::Head later{member<int64_t>(vector, "size2"), hashIn(vector, "root2")};
        EXPECT_TRUE(merkle::provesConsistency(proofIn(vector), earlier, later)) << number;
        EXPECT_EQ(tree.at(later.size).consistencyProof(earlier.size), proofIn(vector)) << number;
    }
}

TEST_F(PublishedVectors, SignedNote)
{
    const std::string text(trimmed(contentOf(folder / "signed-note/example.vkey")));
    const std::string note = contentOf(folder / "signed-note/example.note");
    const NoteVerifier verifier = must(NoteVerifier::parse(text));
    EXPECT_EQ(verifier.name, "example.com/foo");
    EXPECT_EQ(must(verifier.open(note)), "This is an example message.\n");
    EXPECT_TRUE(refused(verifier.open(replaced(note, "This", "That")), "no valid signature"));
    EXPECT_TRUE(refused(NoteVerifier::parse(replaced(text, "foo", "bar")), "does not match its name"));
}

/// RFC 6962's definition, written the slow and evident way.
merkle::Hash rootByDefinition(std::span<const std::string> entries)
{
    if (entries.size() == 1)
        return Sha256().add("\0"s + entries[0]).raw();
    size_t left = 1;
    while (2 * left < entries.size())
        left *= 2;
    return Sha256()
        .add("\1" + rootByDefinition(entries.first(left)) + rootByDefinition(entries.subspan(left)))
        .raw();
}

/// The proof with a hash added, and with each hash changed, left out or swapped with the one before.
std::vector<merkle::Proof> corruptionsOf(const merkle::Proof& proof)
{
    std::vector<merkle::Proof> all{proof};
    all.back().push_back(merkle::leafHash("extra"));
    for (int step = 0; step < std::ssize(proof); ++step) {
        all.emplace_back(proof)[step] = flipped(proof[step]);
        all.push_back(proof);
        all.back().erase(all.back().begin() + step);
        if (step > 0) {
            all.push_back(proof);
            std::swap(all.back()[step - 1], all.back()[step]);
        }
    }
    return all;
}

class SmallTrees : public testing::Test {
protected:
    static constexpr int64_t largest = 33;

    static Strings numbers()
    {
        Strings all(largest);
        std::ranges::generate(all, [next = 0]() mutable { return std::to_string(next++); });
        return all;
    }

    const Strings entries = numbers();
    const GrowingTree tree{entries};
};

TEST_F(SmallTrees, EveryRootIsAsDefined)
{
    for (int64_t size = 1; size <= largest; ++size)
        EXPECT_EQ(tree.at(size).root(), rootByDefinition(std::span(entries).first(size))) << size;
}

TEST_F(SmallTrees, AnInclusionProofProvesOneLeafAtOnePlace)
{
    for (int64_t size = 1; size <= largest; ++size) {
        const merkle::Head head = tree.head(size);
        for (int64_t index = 0; index < size; ++index) {
            SCOPED_TRACE(fmt::format("leaf {} of {}", index, size));
            const merkle::Proof proof = tree.at(size).inclusionProof(index);
            const merkle::Hash leaf = merkle::leafHash(entries[index]);
            for (int64_t claimed = -1; claimed <= size; ++claimed)
                ASSERT_EQ(merkle::provesInclusion(proof, leaf, claimed, head), claimed == index);
            ASSERT_FALSE(merkle::provesInclusion(proof, flipped(leaf), index, head));
            ASSERT_FALSE(merkle::provesInclusion(proof, leaf, index, {size, flipped(head.root)}));
            for (const merkle::Proof& corrupt : corruptionsOf(proof))
                ASSERT_FALSE(merkle::provesInclusion(corrupt, leaf, index, head));
        }
    }
}

TEST_F(SmallTrees, AConsistencyProofJoinsTwoHeadsAndNoOthers)
{
    for (int64_t size = 1; size <= largest; ++size) {
        const merkle::Head later = tree.head(size);
        for (int64_t earlierSize = 0; earlierSize <= size; ++earlierSize) {
            SCOPED_TRACE(fmt::format("from {} to {}", earlierSize, size));
            const merkle::Head earlier = tree.head(earlierSize);
            const merkle::Proof proof = tree.at(size).consistencyProof(earlierSize);
            ASSERT_TRUE(merkle::provesConsistency(proof, earlier, later));
            ASSERT_FALSE(merkle::provesConsistency(proof, {earlierSize, flipped(earlier.root)}, later));
            // Every log extends the empty one.
            ASSERT_EQ(merkle::provesConsistency(proof, earlier, {size, flipped(later.root)}),
                      earlierSize == 0);
            const bool rolledBack = merkle::provesConsistency(proof, tree.head(size), tree.head(earlierSize));
            ASSERT_EQ(rolledBack, earlierSize == size);
            for (const merkle::Proof& corrupt : corruptionsOf(proof))
                ASSERT_FALSE(merkle::provesConsistency(corrupt, earlier, later));
        }
    }
}

class Checkpoint : public testing::Test {
protected:
    /// A note that the log's key really signed, whatever it says.
    [[nodiscard]] std::string signedNote(const std::string& body) const
    {
        const std::string id = Sha256().add(origin + "\n\1" + key.publicKey().raw()).raw().substr(0, 4);
        return fmt::format("{}\n— {} {}\n", body, origin, toBase64(id + key.sign(body)));
    }
    Result<merkle::Head> verify(const std::string& text) const
    {
        return verifyCheckpoint(text, key.publicKey());
    }

    const PrivateKey key = PrivateKey::generate();
    const std::string origin = "mayfly/" + key.publicKey().id();
    const std::string root = toBase64(merkle::leafHash("entry"));
    const std::string note = signCheckpoint({42, merkle::leafHash("entry")}, key);
};

TEST_F(Checkpoint, HasTheLayoutOfC2sp)
{
    EXPECT_EQ(note, signedNote(origin + "\n42\n" + root + "\n"));
    EXPECT_EQ(must(verify(note)).size, 42);
    EXPECT_EQ(toBase64(must(verify(note)).root), root);
    EXPECT_TRUE(succeeds(verify(note + "— witness AAAAAAAA\n")));
}

TEST_F(Checkpoint, NoByteCanBeChangedOrCutOff)
{
    for (size_t at = 0; at < note.size(); ++at) {
        EXPECT_FALSE(verify(flipped(note.substr(0, at + 1)) + note.substr(at + 1))) << at;
        EXPECT_FALSE(verify(note.substr(0, at))) << at;
    }
}

TEST_F(Checkpoint, BelongsToOneLog)
{
    EXPECT_TRUE(refused(verifyCheckpoint(note, PrivateKey::generate().publicKey()), "no valid signature"));
    EXPECT_TRUE(refused(verify(signedNote("other\n42\n" + root + "\n")), "not a checkpoint of this log"));
}

TEST_F(Checkpoint, ASignatureDoesNotExcuseAMalformedHead)
{
    for (const std::string& head : {"x\n" + root, "-1\n" + root, "042\n" + root, "42\nAAAA"s, "42\n!"s})
        EXPECT_TRUE(refused(verify(signedNote(origin + "\n" + head + "\n")), "malformed")) << head;
}

} // namespace
} // namespace mayfly
