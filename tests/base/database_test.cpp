#include "core/base/busy.h"
#include "core/base/database.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

class DatabaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_read_lock_lasts_as_long_as_it_is_kept() {
        const test::Scratch scratch;
        const auto path = scratch.write("numbers", "");
        Database writer(path);
        writer.run_script("CREATE TABLE numbers (n); PRAGMA busy_timeout = 0");
        Database reader(path);
        {
            const auto lock = reader.keep_read_lock();
            QCOMPARE(reader.integer("SELECT count(*) FROM numbers"), 0);
            QVERIFY_THROWS_EXCEPTION(Busy, writer.run("INSERT INTO numbers VALUES (1)"));
        }
        writer.run("INSERT INTO numbers VALUES (2)");
        QCOMPARE(reader.integer("SELECT sum(n) FROM numbers"), 2);
    }
};

const bool database_test_is_registered = test::register_test<DatabaseTest>();

} // namespace
} // namespace fcm

#include "database_test.moc"
