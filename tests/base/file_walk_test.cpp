#include "core/base/file_walk.h"
#include "core/base/text.h"
#include "tests/support/archives.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

using namespace test;

/// "NAME=CONTENT" for each file.
std::string walked(const Scratch& scratch, std::string_view name, const ExpansionLimits& limits = {}) {
    std::vector<std::string> files;
    walk_files({scratch.path(name)}, limits, [&](const ByteSource& file, bool) {
        files.push_back(file.name().substr(scratch.path().string().size()) + "=" + file.open()->read_up_to(SIZE_MAX));
        return true;
    });
    return join(files, " ");
}

std::string refusal(const std::string& bytes, const ExpansionLimits& limits = {}) {
    const Scratch scratch;
    scratch.write("input", bytes);
    return error_of([&] { walked(scratch, "input", limits); });
}

} // namespace

class FileWalkTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void folders_come_in_name_order_without_clutter() {
        const Scratch scratch;
        for (const auto* name : {"in/b.txt", "in/a/c.txt", "in/.DS_Store", "in/~$open.xlsx", "in/__MACOSX/b.txt"}) {
            scratch.write(name, "x");
        }
        std::filesystem::create_directory_symlink(scratch.path("in"), scratch.path("in/loop"));
        QCOMPARE(walked(scratch, "in"), "in/a/c.txt=x in/b.txt=x");
        FCM_CONTAINS(error_of([&] { walked(scratch, "absent"); }), "absent: there is no such file");
    }

    void archives_unpack_inside_each_other() {
        const Scratch scratch;
        const std::string long_name(150, 'n');
        const auto tar = tar_of({{"./a.txt", "one"}, {long_name, ""}, {"z.zip", zip_of({{"é.txt", "two"}})}});
        scratch.write("x.zip", zip_of({{"t.tgz", gzip_of(tar)}, {"g.gz", gzip_of("thr") + gzip_of("ee")}}));
        QCOMPARE(walked(scratch, "x.zip"),
                 "x.zip/t.tgz/a.txt=one x.zip/t.tgz/" + long_name + "= x.zip/t.tgz/z.zip/é.txt=two x.zip/g.gz=three");
    }

    void other_compressions_unpack_and_show_damage() {
        // "one", by bzip2, xz and zstd
        for (const auto* hex : {"425a6839314159265359bb701b1000000101000201a000219819816177245385090bb701b100",
                                "fd377a585a0000016922de360200210116000000742fe5a30100026f6e650000f1866c7a0001170307600c"
                                "bc9042990d010000000001595a",
                                "28b52ffd04581900006f6e65f6a10824"}) {
            const Scratch scratch;
            auto bytes = QByteArray::fromHex(hex).toStdString();
            scratch.write("a", bytes);
            QCOMPARE(walked(scratch, "a"), "a=one");
            FCM_CONTAINS(refusal(bytes.substr(0, bytes.size() - 3)), "damaged or cut short");
        }
        auto gzip = gzip_of("one");
        gzip[gzip.size() - 5] ^= 1;
        FCM_CONTAINS(refusal(gzip), "damaged");
        FCM_CONTAINS(refusal(tar_of({{"a", "one"}}).substr(0, 1024)), "tar archive is damaged");
    }

    void a_large_entry_can_be_read_twice() {
        std::string large;
        for (int line = 0; large.size() < 5U << 20U; ++line) {
            large += std::to_string(line) + std::string(100, ' ');
        }
        const Files files{{"first", "x"}, {"large", large}, {"last", "y"}};
        for (const auto& archive : {zip_of(files), gzip_of(tar_of(files))}) {
            const Scratch scratch;
            std::size_t next = 0;
            walk_files({scratch.write("archive", archive)}, {}, [&](const ByteSource& file, bool) {
                const auto first = file.open();
                const auto second = file.open();
                const auto& expected = files.at(next).second;
                const bool same = second->read_up_to(SIZE_MAX) == expected && first->read_up_to(SIZE_MAX) == expected;
                next += same ? 1 : 0;
                return same;
            });
            QCOMPARE(next, files.size());
        }
    }

    void damage_is_an_error() {
        const std::string text(2000, 'a');
        const auto zip = zip_of({{"a", text}});
        FCM_CONTAINS(refusal(gzip_of(text).substr(0, 20)), "input: the gzip data is cut short");
        FCM_CONTAINS(refusal(tar_of({{"a", text}}).substr(0, 1500)), "tar archive is damaged");
        FCM_CONTAINS(refusal(zip.substr(0, zip.size() - 30)), "zip archive is damaged");
        auto wrong_checksum = zip;
        wrong_checksum[14] ^= 1;
        wrong_checksum[zip.find("PK\1\2") + 16] ^= 1;
        FCM_CONTAINS(refusal(wrong_checksum), "zip archive is damaged");
        auto locked = zip;
        locked[zip.find("PK\1\2") + 8] |= 1;
        FCM_CONTAINS(refusal(locked), "has a password");
    }

    void limits_are_stated() {
        const ExpansionLimits small{.ratio = 10, .free_bytes = 1000, .entries = 2};
        const std::string zeros(100'000, '0');
        FCM_CONTAINS(refusal(gzip_of(zeros), small), "more than 10 times its size");
        FCM_CONTAINS(refusal(zip_of({{"a", zeros}}), small), "more than 10 times its size");
        FCM_CONTAINS(refusal(zip_of({{"a", "1"}, {"b", "2"}, {"c", "3"}}), small), "more than 2 files");
        std::string nested = "text";
        for (int layer = 0; layer < ExpansionLimits().depth; ++layer) {
            nested = gzip_of(nested);
        }
        QCOMPARE(refusal(nested), "");
        FCM_CONTAINS(refusal(gzip_of(nested)), "nested more than 5 deep");
    }

    void an_entry_yields_no_more_than_it_declares() {
        auto zip = zip_of({{"a", std::string(100'000, '0')}});
        zip.replace(zip.find("PK\1\2") + 24, 4, std::string("\5\0\0\0", 4));
        FCM_CONTAINS(refusal(zip), "zip archive is damaged");
    }

    void a_stop_ends_the_walk() {
        const Scratch scratch;
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, walk_files(
                                                {scratch.write("a", "x")}, {}, [](auto&, bool) { return true; },
                                                Progress({}, stop.get_token())));
    }

    void a_zip_appears_only_when_committed() {
        const Scratch scratch;
        {
            ZipWriter zip(scratch.path("out.zip"));
            zip.begin("a");
            zip.write("text");
        }
        QVERIFY(std::filesystem::is_empty(scratch.path()));
    }
};

const bool registered = test::register_test<FileWalkTest>();

} // namespace fcm

#include "file_walk_test.moc"
