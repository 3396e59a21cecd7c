#include "base/Json.h"
#include "logs/AttemptWatcher.h"
#include "logs/LogAnalyzer.h"
#include "logs/RecordedHistory.h"
#include "logs/StageCurves.h"
#include "run/DivergenceAlarm.h"
#include "support/Suite.h"

namespace tasuki::test {

class CurvesTest : public QObject {
    Q_OBJECT

    static QString textOf(const Curves& curves)
    {
        QMap<QString, QList<Point>> all = curves.others;
        all.insert(curves.evaluations);
        all.insert(u"loss"_s, curves.loss);
        QStringList parts;
        for (const auto& [name, series] : all.asKeyValueRange()) {
            parts << name;
            for (const Point& point : series) {
                parts.last() += u" %1=%2"_s.arg(point.step).arg(point.value);
            }
        }
        return parts.join(u"; ");
    }

    static LogSummary summaryOf(const QByteArray& log)
    {
        LogAnalyzer analyzer;
        analyzer.feed(log);
        return analyzer.summary();
    }

    static RecordedHistory historyOf(const QByteArray& entries)
    {
        RecordedHistory history;
        history.add(
            parseObject(QByteArray("{'a':[" + entries + "]}").replace('\'', '"'))[u"a"].toArray());
        return history;
    }

private slots:
    void everyMetricInALog_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* expected, const QByteArray& log) {
            QTest::newRow(name) << log << QString::fromUtf8(expected);
        };
        row("TRL",
            "eval_f1 10=0.7; eval_loss 10=1; grad_norm 10=2; loss 10=0.9; rewards/chosen 10=-0.5",
            "\r 18%|#| 9/50 [00:18<01:22, 2s/it]\r{'loss': '0.9', 'grad_norm': '2', 'rewards/chosen': '-0.5', 'epoch': '0.2'}\n"
            "\r 20%|#| 10/50 [00:20<01:20, 2s/it]\r{'eval_loss': 1.0, 'eval_f1': 0.7, 'epoch': 0.2}\n{'train_runtime': 9, 'train_loss': 0.7}\n");
        row("Keras",
            "acc 4=0.5 8=0.7; eval_acc 8=0.8; eval_loss 8=0.9; loss 4=1.5 8=1; val_acc 4=0.4 8=0.6",
            "Epoch 1/2\n\r1/4 ━━ 3s 1s/step - acc: 0.1 - loss: 2\r4/4 ━━ 4s 1s/step - acc: 0.5 - loss: 1.5 - val_acc: 0.4\n"
            "Epoch 2/2\n\r1/4 ━━ 3s 1s/step - acc: 0.6 - loss: 2\r4/4 ━━ 4s 1s/step - acc: 0.7 - loss: 1 - val_acc: 0.6\n"
            "2/2 ━━ 0s 9ms/step - acc: 0.8 - loss: 0.9\n");
        row("Lightning", "loss 11=0.7 12=0.6; val_acc 11=0.5",
            "\rEpoch 1:  10%|#| 1/10 [00:05<00:05, 1it/s, v_num=0, train_loss=0.7, val_acc=0.5]"
            "\rEpoch 1:  20%|#| 2/10 [00:05<00:05, 1it/s, v_num=0, train_loss=0.6, val_acc=0.5]\n");
        row("kohya", "loss 1=0.16 2=0.15",
            "\rsteps:   0%| | 1/99 [00:01<20:58,  1.21s/it, avr_loss=0.16]\rsteps:   0%| | 2/99 [00:02<20:57,  1.21s/it, avr_loss=0.15]\n");
        const QByteArray heading = "\n   Epoch  GPU_mem  box_loss  cls_loss  Instances  Size\n";
        const QByteArray validation =
            "\r   Class  Images  Instances  Box(P  mAP50-95): 100% ━━ 1/1 26it/s 0.0s\n     all  4  4  ";
        row("Ultralytics",
            "Box(P) 2=0.1 4=0.3; Box(mAP50-95) 2=0.2 4=0.4; box_loss 2=3 4=1; cls_loss 2=2 4=0.5; loss 2=5 4=1.5",
            heading +
                "\r\x1b[K   1/2  0G  9  9  2  64: 0% ── 0/2  0.2s\r\x1b[K   1/2  0G  3  2  2  64: 100% ━━ 2/2 5it/s 0.4s\n" +
                validation + "0.1  0.2\n" + heading +
                "\r   2/2  4.1G  1  0.5  2  64: 100%|##| 2/2 [00:41<00:00,  2.31it/s]\n" +
                validation + "0.3  0.4\n" + validation + "0.9  0.9\n");
        const QByteArrayList estimates{"step 0: train loss 4.2, val loss 4.3\n",
                                       "step 10: train loss 2.1, val loss 2.2\n"};
        row("nanoGPT", "loss 0=4 10=2; mfu 10=1.5; train_loss 0=4.2 10=2.1; val_loss 0=4.3 10=2.2",
            estimates[0] + "iter 0: loss 4.0, time 20.15ms\n" + estimates[1] +
                "iter 10: loss 2.0, time 20.15ms, mfu 1.5%\n");
        row("only estimates", "loss 0=4.2 10=2.1; val_loss 0=4.3 10=2.2",
            estimates[0] + estimates[1]);
        row("a plain loop", "acc 5=0.5; loss 5=1; val_Acc 5=0.4; val_loss 5=2",
            "seed=1 loss_scale=2\n[12:30:01 t.py:17] step 5 loss 1.0 acc 0.5\nVal - Loss: 2 Acc: 0.4\n");
    }

    void everyMetricInALog()
    {
        QFETCH(QByteArray, log);
        QFETCH(QString, expected);
        QCOMPARE(textOf(summaryOf(log).curves), expected);
    }

    void trainingsStayApartAcrossAttempts()
    {
        const LogSummary log = summaryOf("step 1 loss 99\n");
        const auto trainings = trainingsIn(
            {{.summary = log,
              .recorded =
                  {{0, historyOf("{'step':1,'loss':98}").curves()},
                   {1, historyOf(
                           "{'step':1,'loss':3,'f1':0.5},{'step':2,'loss':2},{'step':2,'loss':2}")
                           .curves()},
                   {2,
                    historyOf(
                        "{'step':1,'loss':7},{'step':2,'loss':6,'f1':'nan'},{'step':3,'loss':5,'f1':1}")
                        .curves()}}},
             {.summary = log,
              .recorded = {{2, historyOf("{'step':2,'loss':4,'eval_loss':5}").curves()}}}});
        QCOMPARE(trainings.keys(), (QList{1, 2}));
        QCOMPARE(textOf(trainings[1].curves), u"f1 1=0.5; loss 1=3 2=2"_s);
        QCOMPARE(textOf(trainings[2].curves), u"eval_loss 2=5; f1; loss 1=7 2=4"_s);
        QCOMPARE(trainings[2].seams, QList<qint64>{2});
        QCOMPARE(textOf(trainingsIn({{log}})[1].curves), u"loss 1=99"_s);
    }

    void divergence_data()
    {
        // A letter for each reading: fine, NaN, hidden NaN, a skipped step, a true zero.
        QTest::addColumn<QByteArray>("readings");
        QTest::addColumn<int>("stride");
        QTest::addColumn<bool>("isNotANumber");
        QTest::addColumn<bool>("hasLasted");
        const auto row = [](const QByteArray& readings, int stride, bool isBad, bool hasLasted) {
            QTest::newRow(readings + QByteArray::number(stride))
                << readings << stride << isBad << hasLasted;
        };
        row("fhhh", 1, true, true);
        row("hhh", 1, true, true);
        row("fnnn", 1, true, true);
        row("fhh", 1, true, false);
        row("fhh", 500, true, true);
        row("fnfhf", 500, false, false);
        row("fnnnf", 1, false, false);
        row("ssssfs", 1, false, false);
        row("zhhhhhh", 1, false, false);
        row("z" + QByteArray(23, 'h'), 1, true, true);
    }

    void divergence()
    {
        QFETCH(QByteArray, readings);
        QFETCH(int, stride);
        QFETCH(bool, isNotANumber);
        QFETCH(bool, hasLasted);
        const QMap<char, QByteArray> values{{'f', "1.5, 'grad_norm': 1"},
                                            {'n', "'nan', 'grad_norm': 'nan'"},
                                            {'h', "0.0, 'grad_norm': 'nan'"},
                                            {'s', "1.5, 'grad_norm': 'inf'"},
                                            {'z', "0.0, 'grad_norm': 0.4"}};
        QByteArrayList entries;
        int step = 0;
        for (const char letter : std::as_const(readings)) {
            step += stride;
            entries << "{'loss': " + values[letter] + ", 'step': " + QByteArray::number(step) + '}';
        }
        LogAnalyzer skimming = LogAnalyzer::forDivergence();
        skimming.feed(entries.join('\n') + '\n');
        for (const Divergence& it :
             {skimming.divergence(), historyOf(entries.join(',')).divergence()}) {
            QCOMPARE(it.isNotANumber(), isNotANumber);
            QCOMPARE(it.hasLasted(), hasLasted);
        }
        QCOMPARE(summaryOf(entries.join('\n') + '\n').diagnosis.has_value(), isNotANumber);
    }

    void aLaterTrainingIsNoRecovery()
    {
        const auto lastsPast = [](const QByteArray& between) {
            LogAnalyzer skimming = LogAnalyzer::forDivergence();
            skimming.feed("step 7 loss nan\nstep 8 loss nan\nstep 9 loss nan\n" + between +
                          "\nstep 1 loss 2\n");
            return skimming.divergence().hasLasted();
        };
        QVERIFY(lastsPast("{'train_runtime': 9}") && lastsPast("Epoch 1/3"));
        QVERIFY(!lastsPast("Going back to the last checkpoint"));
    }

    void anAdaptersEventsAreChartedAndRaiseTheAlarm()
    {
        const Folder top;
        const auto measured = [](int training, int step, const QJsonValue& loss) {
            const QJsonObject entry{{u"step"_s, step}, {u"loss"_s, loss}};
            return QJsonObject{{u"event"_s, u"measured"_s},
                               {u"format"_s, 1},
                               {u"training"_s, training},
                               {u"unit"_s, u"epoch"_s},
                               {u"log_history"_s, QJsonArray{entry}}};
        };
        RunHistory history;
        history.openStage = u"a"_s;
        history.openAttempt = u"1"_s;
        history.attempts[u"a"_s] = QStringList{u"1"_s};
        DivergenceAlarm alarm;
        QByteArray stored;
        for (const QJsonObject& json :
             {measured(1, 1, 2), measured(1, 2, u"nan"_s), measured(1, 3, u"inf"_s),
              measured(1, 4, u"nan"_s), measured(2, 1, 5)}) {
            stored += compact(json) + '\n';
            for (const Notice& notice :
                 alarm.readMetrics(std::get<event::Measured>(runnerEventFromJson(json)), history)) {
                history.apply(RunHistory::noticeEntry(notice));
            }
        }
        QCOMPARE(history.timeline.size(), 1);
        QVERIFY(history.diverged.contains(u"1"_s));

        top.write(u"measured"_s, stored);
        AttemptWatcher watcher(nullptr);
        const auto seen = [&] {
            return trainingsIn({watcher.look(top.filePath(u"log"_s), top.filePath(u"measured"_s))});
        };
        QTRY_COMPARE(seen().size(), 2);
        QCOMPARE(textOf(seen()[1].curves), u"loss 1=2"_s);
        QVERIFY(seen()[2].curves.countsEpochs);
    }

    void aSkippedTrainingIsAsDivergedAsItWas()
    {
        RunHistory history;
        const auto tell = [&](const QString& event, const QString& key, const QString& value) {
            history.apply(
                RunHistory::eventEntry({{u"event"_s, event}, {u"id"_s, u"a"_s}, {key, value}}));
        };
        tell(u"attempt_started"_s, u"attempt"_s, u"1"_s);
        history.apply(RunHistory::noticeEntry({{Code::TrainingDiverged, {u"a"_s}}, true}));
        for (const QString& attempt : {u"2"_s, u"3"_s}) {
            tell(u"attempt_started"_s, u"attempt"_s, attempt);
            QVERIFY(!history.diverged.contains(attempt));
            tell(u"training"_s, u"state"_s, u"skipped"_s);
            QVERIFY(history.diverged.contains(attempt));
        }
        tell(u"training"_s, u"state"_s, u"running"_s);
        QCOMPARE(history.diverged, (QSet{u"1"_s, u"2"_s}));
    }

    void aSkimSeesEachFrameworksNan()
    {
        for (const QByteArray& line : QByteArrayList{
                 "\r%/9 ━━ 3s 1s/step - loss: nan",
                 "\r   1/2  0G  nan  nan  2  64: 9% ── %/9 1it/s",
                 "\rsteps: 0%| | %/99 [00:01<20:58, 1s/it, avr_loss=nan]", "iter %: loss -nan\n"}) {
            LogAnalyzer skimming = LogAnalyzer::forDivergence();
            skimming.feed("Epoch 1/2\n");
            for (const QByteArray& step : QByteArrayList{"1", "1", "2", "3"}) {
                QVERIFY2(!skimming.divergence().hasLasted(), line);
                skimming.feed(QByteArray(line).replace("%/", step + '/').replace("%:", step + ':') +
                              '\r');
            }
            QVERIFY2(skimming.divergence().hasLasted(), line);
        }
    }
};

REGISTER_TEST(CurvesTest);

} // namespace tasuki::test

#include "CurvesTest.moc"
