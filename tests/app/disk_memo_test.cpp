#include "app/document/disk_memo.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <thread>

namespace lanesmith::testing {

class DiskMemoTest : public QObject {
    Q_OBJECT

    const Answer m_answer{0,
                          1,
                          -1,
                          127,
                          128,
                          std::numeric_limits<std::int64_t>::min(),
                          std::numeric_limits<std::int64_t>::max()};

private slots:
    void recallsOnlyWhatTheSameProgramWasAsked() {
        const ScratchFolder folder;
        DiskMemo(folder.stdPath("new"), "one").remember("question", m_answer);
        DiskMemo(folder.stdPath("new"), "one").remember("empty", {});
        const DiskMemo memo(folder.stdPath("new"), "one");
        QVERIFY(memo.recall("question") == m_answer);
        QVERIFY(memo.recall("empty") == Answer());
        QVERIFY(!memo.recall("another"));
        QVERIFY(!DiskMemo(folder.stdPath("new"), "two").recall("question"));
    }

    void anyDamageIsTakenForNotKnowing() {
        const ScratchFolder folder;
        const DiskMemo memo(folder.stdPath(), "one");
        memo.remember("question", m_answer);
        const QString name = folder.everything().firstKey();
        const QByteArray whole = folder.read(name);
        for (qsizetype index = 0; index < whole.size(); ++index) {
            QByteArray flipped = whole;
            flipped[index] = static_cast<char>(whole[index] ^ 1);
            for (const QByteArray& damaged : {flipped, whole.left(index), QByteArray(whole + whole[index])}) {
                folder.write(name, damaged);
                QVERIFY(!memo.recall("question"));
            }
        }
        memo.remember("question", m_answer);
        QVERIFY(memo.recall("question") == m_answer);
    }

    void swappedRecordsAreNotRecalled() {
        const ScratchFolder folder;
        const DiskMemo memo(folder.stdPath(), "one");
        memo.remember("a", {1});
        memo.remember("b", {2});
        const auto records = folder.everything();
        folder.write(records.firstKey(), records.last());
        folder.write(records.lastKey(), records.first());
        QVERIFY(!memo.recall("a") && !memo.recall("b"));
    }

    void whatCannotBeWrittenLeavesNothingBehind() {
        const ScratchFolder folder;
        const DiskMemo memo(folder.stdPath(), "one");
        memo.remember("a", {1});
        const std::filesystem::path record = folder.stdPath(folder.everything().firstKey());
        remove(record);
        create_directory(record);
        memo.remember("a", {1});
        QVERIFY(!memo.recall("a"));
        QVERIFY(folder.everything().isEmpty());

        folder.write("file", "in the way");
        const DiskMemo blocked(folder.stdPath("file/cache"), "one");
        blocked.remember("a", {1});
        QVERIFY(!blocked.recall("a"));
    }

    void theOldestAreSweptAndOtherFilesAreNot() {
        const ScratchFolder folder;
        const DiskMemo roomy(folder.stdPath(), "one", std::size_t{256} * 15);
        roomy.remember("old", {1});
        const QString old = folder.everything().firstKey();
        folder.write(old.left(3) + "notes.txt", "mine");
        for (const QString& name : folder.everything().keys()) {
            last_write_time(folder.stdPath(name),
                            std::filesystem::file_time_type::clock::now() - std::chrono::days(31));
        }
        const auto fill = [](const DiskMemo& memo) {
            for (int number = 0; number < 1500; ++number) {
                memo.remember(std::to_string(number), {number});
            }
        };
        fill(roomy);
        QVERIFY(!roomy.recall("old"));
        QVERIFY(folder.everything().size() > 1400);
        fill(DiskMemo(folder.stdPath(), "one", std::size_t{256} * 2));
        QVERIFY(folder.everything().size() <= 256 * 2 + 1);
        QCOMPARE(folder.read(old.left(3) + "notes.txt"), "mine");
    }

    void thoseWhoShareAFolderGetTheRightAnswerOrNone() {
        const ScratchFolder folder;
        std::atomic<int> wrong = 0;
        std::atomic<int> right = 0;
        const auto work = [&] {
            const DiskMemo memo(folder.stdPath(), "one", 256);
            for (int turn = 0; turn < 1000; ++turn) {
                const Answer answer(500, turn % 40);
                if (const std::optional<Answer> known = memo.recall(std::to_string(turn % 40))) {
                    ++(known == answer ? right : wrong);
                }
                memo.remember(std::to_string(turn % 40), answer);
            }
        };
        std::thread other(work);
        work();
        other.join();
        QCOMPARE(wrong.load(), 0);
        QVERIFY(right > 0);
    }
};

LANESMITH_TEST(DiskMemoTest)

} // namespace lanesmith::testing

#include "disk_memo_test.moc"
