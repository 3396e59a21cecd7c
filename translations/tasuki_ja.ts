<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>CheckupText</name>
    <message>
        <source>The server and its Python</source>
        <translation>サーバーとその Python</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>アカウント</translation>
    </message>
    <message>
        <source>gcloud and the bucket</source>
        <translation>gcloud とバケット</translation>
    </message>
    <message>
        <source>Linux distribution</source>
        <translation>Linux ディストリビューション</translation>
    </message>
    <message>
        <source>Google sign-in</source>
        <translation>Google へのログイン</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>キーチェーン</translation>
    </message>
    <message>
        <source>Absent (optional)</source>
        <translation>なし（任意）</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>対応が必要</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>未確認</translation>
    </message>
</context>
<context>
    <name>DriveStore</name>
    <message>
        <source>In Google Drive, share the folder %1 with the recipient as an editor. Their guide says how to add it to their own Drive.</source>
        <translation>Google ドライブで、フォルダー %1 を相手に編集者として共有してください。相手の Drive への追加方法は手順書に書かれています。</translation>
    </message>
</context>
<context>
    <name>FaultBar</name>
    <message>
        <source>Demo on a stand-in:</source>
        <translation>代替環境でのデモ:</translation>
    </message>
    <message>
        <source>Drop the VM</source>
        <translation>VM を落とす</translation>
    </message>
    <message>
        <source>Lose the connection</source>
        <translation>接続を途切れさせる</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>The stages, and what to do when something goes wrong, are in %1.</source>
        <translation>ステージの一覧と、うまくいかないときの対処は %1 にあります。</translation>
    </message>
    <message>
        <source>Put the zip in My Drive, choose the GPU, and then choose Runtime &gt; Run all. After a disconnection, choose Run all again: finished stages are skipped.</source>
        <translation>zip をマイドライブに置き、GPU を選んでから、「ランタイム」&gt;「すべてのセルを実行」を選んでください。接続が切れたら、もう一度すべてのセルを実行してください。完了したステージはスキップされます。</translation>
    </message>
    <message>
        <source>How to run %1</source>
        <translation>%1 の手順書</translation>
    </message>
    <message numerus="yes">
        <source>This package holds a job of %n stage(s). Each result is saved as it is made, so after an interruption the job goes on from where it was.</source>
        <translation>
            <numerusform>このパッケージには、%n 個のステージからなるジョブが入っています。結果はその都度保存されるため、中断しても続きから再開できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>From the sender</source>
        <translation>送り主からのメモ</translation>
    </message>
    <message>
        <source>What you need</source>
        <translation>必要なもの</translation>
    </message>
    <message>
        <source>Your own Google account. Colab charges its compute units for the time that a VM runs.</source>
        <translation>ご自身の Google アカウント。VM が動いている間、Colab のコンピューティング ユニットを消費します。</translation>
    </message>
    <message>
        <source>It is set up to run on: %1.</source>
        <translation>実行先は「%1」に設定されています。</translation>
    </message>
    <message>
        <source>No particular GPU.</source>
        <translation>GPU の指定はありません。</translation>
    </message>
    <message>
        <source>One of these GPUs, the first if you can: %1.</source>
        <translation>次のいずれかの GPU（できれば最初のもの）: %1。</translation>
    </message>
    <message>
        <source>A high-RAM machine.</source>
        <translation>ハイメモリのマシン。</translation>
    </message>
    <message>
        <source>%1 GiB free in Google Drive.</source>
        <translation>Google ドライブの空き容量 %1 GiB。</translation>
    </message>
    <message>
        <source>Room in Google Drive for the results. The sender gave no figure; please ask.</source>
        <translation>結果を保存するための Google ドライブの空き容量。必要な量は指定されていないため、送り主に確認してください。</translation>
    </message>
    <message>
        <source>Your own values for these secrets, which are not in the package: %1.</source>
        <translation>次のシークレットの、ご自身の値（パッケージには含まれていません）: %1。</translation>
    </message>
    <message>
        <source>First, get the sender&apos;s results</source>
        <translation>最初に、送り主の結果を受け取る</translation>
    </message>
    <message>
        <source>This job continues the sender&apos;s. It needs their root folder, with the hidden folder .tasuki in it, and stops without running anything if that is not there.</source>
        <translation>このジョブは送り主の続きから実行します。隠しフォルダー .tasuki を含む送り主のルートフォルダーが必要です。見つからない場合は、何も実行せずに停止します。</translation>
    </message>
    <message>
        <source>The sender shares the Drive folder “%1” with your account, as an editor.</source>
        <translation>送り主が、Drive のフォルダー「%1」をあなたのアカウントに編集者として共有します。</translation>
    </message>
    <message>
        <source>In your Drive, open Shared with me, right-click that folder, and choose Organise &gt; Add shortcut.</source>
        <translation>ご自身の Drive で「共有アイテム」を開き、そのフォルダーを右クリックして「整理」&gt;「ショートカットを追加」を選びます。</translation>
    </message>
    <message>
        <source>Put the shortcut in “%1”, and keep its name. Make that folder first if you have none.</source>
        <translation>ショートカットは名前を変えずに「%1」に置きます。そのフォルダーがなければ先に作成してください。</translation>
    </message>
    <message>
        <source>If the folder is not there, the job says so and stops. It does not redo finished work.</source>
        <translation>フォルダーが見つからない場合は、その旨を表示して停止します。完了した作業をやり直すことはありません。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行内容</translation>
    </message>
    <message>
        <source>At the handoff</source>
        <translation>引き継ぎ時の状態</translation>
    </message>
    <message>
        <source>The stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>With the Tasuki app</source>
        <translation>Tasuki アプリで実行する</translation>
    </message>
    <message>
        <source>The app notices a dropped session, calls you, and releases the VM at the end. It is free, and is not in this package: ask the sender for its installer, tasuki-setup.exe.</source>
        <translation>アプリはセッションの切断を検知してお知らせし、終了時に VM を解放します。無料ですが、このパッケージには含まれていません。インストーラー tasuki-setup.exe を送り主から受け取ってください。</translation>
    </message>
    <message>
        <source>Start Tasuki, and drop the zip on its window.</source>
        <translation>Tasuki を起動し、zip をウィンドウにドロップします。</translation>
    </message>
    <message>
        <source>Press “Enter secrets…”, and enter %1.</source>
        <translation>「シークレットを入力…」を押して、%1 を入力します。</translation>
    </message>
    <message>
        <source>Read what will run, and press Start.</source>
        <translation>実行される内容を確認して、「開始」を押します。</translation>
    </message>
    <message>
        <source>When Google&apos;s page appears, choose your account and allow access to Drive.</source>
        <translation>Google のページが表示されたら、アカウントを選んで Drive へのアクセスを許可します。</translation>
    </message>
    <message>
        <source>Leave the PC on until the window says that the run finished. The results are in “%1”.</source>
        <translation>完了と表示されるまで PC の電源を入れたままにします。結果は「%1」に保存されます。</translation>
    </message>
    <message>
        <source>At the end, the window says where the results are.</source>
        <translation>終了すると、結果の保存先がウィンドウに表示されます。</translation>
    </message>
    <message>
        <source>With a browser alone, installing nothing</source>
        <translation>ブラウザーだけで実行する（インストール不要）</translation>
    </message>
    <message>
        <source>Upload the zip, unopened, to the top of My Drive at drive.google.com.</source>
        <translation>drive.google.com を開き、zip を展開せずにマイドライブの直下へアップロードします。</translation>
    </message>
    <message>
        <source>Open colab.research.google.com, choose Upload, and pick %1 from the unpacked zip.</source>
        <translation>colab.research.google.com を開いて「アップロード」を選び、zip を展開したフォルダーにある %1 を指定します。</translation>
    </message>
    <message>
        <source>Choose Runtime &gt; Change runtime type, and pick %1.</source>
        <translation>「ランタイム」&gt;「ランタイムのタイプを変更」で %1 を選びます。</translation>
    </message>
    <message>
        <source>Click the key icon on the left, add %1, and switch on notebook access.</source>
        <translation>左側の鍵のアイコンをクリックして %1 を追加し、「ノートブックからのアクセス」をオンにします。</translation>
    </message>
    <message>
        <source>Choose Runtime &gt; Run all, and allow access to Drive.</source>
        <translation>「ランタイム」&gt;「すべてのセルを実行」を選び、Drive へのアクセスを許可します。</translation>
    </message>
    <message>
        <source>Keep the tab open. At the end the notebook saves everything to “%1” and releases the VM.</source>
        <translation>タブは開いたままにします。終了すると、ノートブックがすべてを「%1」に保存して VM を解放します。</translation>
    </message>
    <message>
        <source>When something goes wrong</source>
        <translation>うまくいかないとき</translation>
    </message>
    <message>
        <source>What you see</source>
        <translation>状況</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>対処</translation>
    </message>
    <message>
        <source>The session dropped, or the runtime disconnected</source>
        <translation>セッションが切れた、またはランタイムが切断された</translation>
    </message>
    <message>
        <source>Finished stages are on Drive. In Tasuki, press “Authorise Drive”; in the browser, choose Run all again.</source>
        <translation>完了したステージは Drive に保存されています。Tasuki では「Drive を認可」を押します。ブラウザーでは、もう一度すべてのセルを実行します。</translation>
    </message>
    <message>
        <source>Google&apos;s link is stale or has expired</source>
        <translation>Google のリンクが無効、または期限切れになった</translation>
    </message>
    <message>
        <source>A link belongs to one VM. Close the old page, and use the new link that Tasuki shows.</source>
        <translation>リンクは VM ごとに異なります。古いページを閉じて、Tasuki が表示する新しいリンクを使ってください。</translation>
    </message>
    <message>
        <source>Another run is writing to the root</source>
        <translation>別の実行がルートに書き込んでいる</translation>
    </message>
    <message>
        <source>Make sure that the other person has stopped. After a dropped session this clears in five minutes.</source>
        <translation>相手が実行を止めたことを確認してください。セッションが切れた直後であれば、5 分で解消します。</translation>
    </message>
    <message>
        <source>A stage failed</source>
        <translation>ステージが失敗した</translation>
    </message>
    <message>
        <source>Send the end of its log to the sender. Starting again retries that stage.</source>
        <translation>ログの末尾を送り主に送ってください。もう一度開始すると、そのステージを再試行します。</translation>
    </message>
    <message>
        <source>From a terminal</source>
        <translation>ターミナルから実行する</translation>
    </message>
    <message>
        <source>On Colab with Drive mounted, or on any Linux with --root, these list the stages, run what is left, run again from stage 2, and describe the results. Either route continues what the other began.</source>
        <translation>Drive をマウントした Colab、または --root を付ければ任意の Linux で使えます。上から順に、ステージの一覧表示、残りの実行、ステージ 2 からの再実行、結果の確認です。どの方法で始めた実行も、別の方法で続けられます。</translation>
    </message>
    <message>
        <source>Drive is not mounted. In a notebook cell, run: from google.colab import drive; drive.mount(&apos;/content/drive&apos;). Outside Colab, give --root.</source>
        <translation>Drive がマウントされていません。ノートブックのセルで from google.colab import drive; drive.mount(&apos;/content/drive&apos;) を実行してください。Colab 以外では --root を指定してください。</translation>
    </message>
    <message>
        <source>%1 no longer matches the plan that was exported. Undo the change, or open this folder in Tasuki and hand it off again.</source>
        <translation>%1 が、書き出し時の実行計画と一致しません。変更を元に戻すか、このフォルダーを Tasuki で開いて引き継ぎをやり直してください。</translation>
    </message>
    <message>
        <source>Set these environment variables first: %1.</source>
        <translation>先に次の環境変数を設定してください: %1。</translation>
    </message>
    <message>
        <source>Results go to %1</source>
        <translation>結果の保存先: %1</translation>
    </message>
    <message>
        <source>To begin anew instead, add --fresh.</source>
        <translation>最初から実行するには --fresh を付けてください。</translation>
    </message>
    <message>
        <source>Give --from %1 or --keep %1.</source>
        <translation>--from %1 か --keep %1 を指定してください。</translation>
    </message>
    <message>
        <source>My Drive</source>
        <translation>マイドライブ</translation>
    </message>
</context>
<context>
    <name>HandoffCommands</name>
    <message>
        <source>From the sender:</source>
        <translation>送り主からのメモ:</translation>
    </message>
    <message>
        <source>Secrets to set: %1</source>
        <translation>設定が必要なシークレット: %1</translation>
    </message>
    <message>
        <source>Imported into %1. Nothing has been run.</source>
        <translation>%1 に取り込みました。まだ何も実行していません。</translation>
    </message>
    <message>
        <source>Wrote and verified %1.</source>
        <translation>%1 を書き出し、検証しました。</translation>
    </message>
    <message>
        <source>%1 passes every check.</source>
        <translation>%1 はすべての検証に合格しました。</translation>
    </message>
</context>
<context>
    <name>InspectCommand</name>
    <message>
        <source>%1, %2: mean %3, from %4 to %5 %6</source>
        <translation>%1、%2: 平均 %3、%4～%5 %6</translation>
    </message>
    <message>
        <source>It shows no loss, no progress and no error.</source>
        <translation>損失、進捗、エラーのいずれも見つかりません。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n reading(s), from %2 to %3</source>
        <translation>
            <numerusform>%1: %n 件（%2 から %3）</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress: %1</source>
        <translation>進捗: %1</translation>
    </message>
</context>
<context>
    <name>LogText</name>
    <message>
        <source>The GPU ran out of memory.</source>
        <translation>GPU のメモリが不足しました。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory: %1 more was asked of its %2.</source>
        <translation>GPU のメモリが不足しました。全体で %2 のところ、さらに %1 が必要でした。</translation>
    </message>
    <message>
        <source>The stage was killed, most likely because the machine ran out of RAM.</source>
        <translation>ステージが強制終了されました。RAM の不足が原因と考えられます。</translation>
    </message>
    <message>
        <source>The script uses bf16, which this GPU cannot do.</source>
        <translation>スクリプトが bf16 を使っていますが、この GPU は対応していません。</translation>
    </message>
    <message>
        <source>The script needs a GPU, and found none.</source>
        <translation>スクリプトには GPU が必要ですが、見つかりませんでした。</translation>
    </message>
    <message>
        <source>The machine&apos;s disk is full.</source>
        <translation>マシンのディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>Drive refused a write, most likely because its storage or its daily quota is used up.</source>
        <translation>Drive が書き込みを拒否しました。保存容量か 1 日あたりの上限に達したと考えられます。</translation>
    </message>
    <message>
        <source>The connection to Drive was lost.</source>
        <translation>Drive との接続が切れました。</translation>
    </message>
    <message>
        <source>The Python module %1 is not installed.</source>
        <translation>Python モジュール %1 がインストールされていません。</translation>
    </message>
    <message>
        <source>The model is gated, and this account has no access to it.</source>
        <translation>このモデルは利用申請が必要で、このアカウントにはアクセス権がありません。</translation>
    </message>
    <message>
        <source>The model %1 is gated, and this account has no access to it.</source>
        <translation>モデル %1 は利用申請が必要で、このアカウントにはアクセス権がありません。</translation>
    </message>
    <message>
        <source>The loss is no longer a number, so nothing is being learnt.</source>
        <translation>損失が数値でなくなったため（NaN）、学習が進んでいません。</translation>
    </message>
    <message>
        <source>The loss has not been a number since step %1, so nothing is being learnt.</source>
        <translation>ステップ %1 から損失が数値でなくなったため（NaN）、学習が進んでいません。</translation>
    </message>
    <message>
        <source>The script raised an error: %1</source>
        <translation>スクリプトでエラーが発生しました: %1</translation>
    </message>
    <message>
        <source>Merge on the CPU: load the base model with device_map=&quot;cpu&quot;, in a stage of its own.</source>
        <translation>CPU でマージしてください。別のステージで、ベースモデルを device_map=&quot;cpu&quot; で読み込みます。</translation>
    </message>
    <message>
        <source>Use a larger GPU.</source>
        <translation>より大きな GPU を使ってください。</translation>
    </message>
    <message>
        <source>Halve the batch size, and double gradient_accumulation_steps.</source>
        <translation>バッチサイズを半分にし、gradient_accumulation_steps を 2 倍にしてください。</translation>
    </message>
    <message>
        <source>Shorten the sequence length.</source>
        <translation>シーケンス長を短くしてください。</translation>
    </message>
    <message>
        <source>Load the model in 4 bits, with nested quantisation (bnb_4bit_use_double_quant=True).</source>
        <translation>モデルを 4 ビットの二重量子化（bnb_4bit_use_double_quant=True）で読み込んでください。</translation>
    </message>
    <message>
        <source>Use a high-RAM machine.</source>
        <translation>ハイメモリのマシンを使ってください。</translation>
    </message>
    <message>
        <source>Load the model with low_cpu_mem_usage=True, and stream the data.</source>
        <translation>モデルを low_cpu_mem_usage=True で読み込み、データはストリーミングしてください。</translation>
    </message>
    <message>
        <source>Use fewer data loader workers.</source>
        <translation>データローダーのワーカー数を減らしてください。</translation>
    </message>
    <message>
        <source>Set fp16=True and bf16=False.</source>
        <translation>fp16=True、bf16=False にしてください。</translation>
    </message>
    <message>
        <source>Use an L4 or an A100.</source>
        <translation>L4 か A100 を使ってください。</translation>
    </message>
    <message>
        <source>Choose a GPU for the pipeline.</source>
        <translation>パイプラインに GPU を指定してください。</translation>
    </message>
    <message>
        <source>Check that no install replaced PyTorch with its CPU build.</source>
        <translation>インストールで PyTorch が CPU 版に置き換わっていないか確認してください。</translation>
    </message>
    <message>
        <source>Keep fewer checkpoints (save_total_limit), and clear caches.</source>
        <translation>残すチェックポイントを減らし（save_total_limit）、キャッシュを削除してください。</translation>
    </message>
    <message>
        <source>On Colab, files read from or written to Drive fill the disk too; starting again gives a fresh one.</source>
        <translation>Colab では Drive の読み書きもディスクを使います。もう一度開始すると新しいディスクになります。</translation>
    </message>
    <message>
        <source>Free some space, and empty Drive&apos;s Trash: deleted checkpoints count.</source>
        <translation>容量を空け、Drive のゴミ箱も空にしてください。削除したチェックポイントも容量に含まれます。</translation>
    </message>
    <message>
        <source>If there is room, wait for the daily quota, which can take a day.</source>
        <translation>空きがある場合は、1 日あたりの上限が解除されるまで（最長 1 日）お待ちください。</translation>
    </message>
    <message>
        <source>Start again; Drive is mounted anew.</source>
        <translation>もう一度開始してください。Drive をマウントし直します。</translation>
    </message>
    <message>
        <source>If it recurs, pack many small files into one archive.</source>
        <translation>繰り返す場合は、多数の小さなファイルを 1 つのアーカイブにまとめてください。</translation>
    </message>
    <message>
        <source>Add its package to requirements.txt.</source>
        <translation>そのパッケージを requirements.txt に追加してください。</translation>
    </message>
    <message>
        <source>Make sure that the stage that installs it is set to run once on each VM.</source>
        <translation>インストールのステージが VM ごとに実行される設定になっているか確認してください。</translation>
    </message>
    <message>
        <source>Accept the model&apos;s terms on its Hugging Face page.</source>
        <translation>Hugging Face のモデルのページで利用条件に同意してください。</translation>
    </message>
    <message>
        <source>Add HF_TOKEN to the secrets, with a token of that account.</source>
        <translation>シークレットに HF_TOKEN を追加し、そのアカウントのトークンを設定してください。</translation>
    </message>
    <message>
        <source>Stop the run, and lower the learning rate.</source>
        <translation>実行を停止し、学習率を下げてください。</translation>
    </message>
    <message>
        <source>Use bf16 instead of fp16 where the GPU can.</source>
        <translation>GPU が対応していれば、fp16 ではなく bf16 を使ってください。</translation>
    </message>
    <message>
        <source>Look for empty or broken examples in the data.</source>
        <translation>データに空の例や壊れた例がないか確認してください。</translation>
    </message>
    <message>
        <source>Read the traceback above that line, correct the script, and start again.</source>
        <translation>その行の上のトレースバックを読み、スクリプトを修正してから、もう一度開始してください。</translation>
    </message>
    <message>
        <source>%1 · %2 left</source>
        <translation>%1 · 残り %2</translation>
    </message>
    <message>
        <source>GPU %1 use</source>
        <translation>GPU %1 使用率</translation>
    </message>
    <message>
        <source>GPU %1 memory</source>
        <translation>GPU %1 メモリ</translation>
    </message>
    <message>
        <source>GPU %1 temperature</source>
        <translation>GPU %1 温度</translation>
    </message>
    <message>
        <source>GPU %1 power</source>
        <translation>GPU %1 電力</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>ディスク</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>There is no pipeline at %1.</source>
        <translation>%1 にパイプラインがありません。</translation>
    </message>
    <message>
        <source>Choose a folder that holds pipeline.toml, or numbered scripts such as 01_prepare.py.</source>
        <translation>pipeline.toml か、01_prepare.py のような番号付きスクリプトがあるフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2).</source>
        <translation>%1 を読み込めません (%2)。</translation>
    </message>
    <message>
        <source>Check its permissions, and close any program that has it locked.</source>
        <translation>アクセス権を確認し、このファイルを使用中のプログラムがあれば閉じてください。</translation>
    </message>
    <message>
        <source>The manifest is over the limit of 1 MiB.</source>
        <translation>マニフェストが上限の 1 MiB を超えています。</translation>
    </message>
    <message>
        <source>Move long commands and data into files of their own.</source>
        <translation>長いコマンドやデータは別のファイルに移してください。</translation>
    </message>
    <message>
        <source>This file is not text in UTF-8, UTF-16 or Shift_JIS.</source>
        <translation>このファイルは UTF-8、UTF-16、Shift_JIS のいずれのテキストでもありません。</translation>
    </message>
    <message>
        <source>Save it again with the encoding UTF-8.</source>
        <translation>文字コードを UTF-8 にして保存し直してください。</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1).</source>
        <translation>TOML として正しくありません (%1)。</translation>
    </message>
    <message>
        <source>Correct this line; look for a missing quote or bracket.</source>
        <translation>この行を直してください。引用符やかっこの閉じ忘れがないか確認してください。</translation>
    </message>
    <message>
        <source>This line has a full-width or no-break space, which TOML does not count as a space.</source>
        <translation>この行に全角スペースまたはノーブレークスペースがあります。TOML では空白として扱われません。</translation>
    </message>
    <message>
        <source>Replace it with an ordinary half-width space.</source>
        <translation>通常の半角スペースに置き換えてください。</translation>
    </message>
    <message>
        <source>This line is a code fence, copied along from a chat or a web page.</source>
        <translation>この行は、チャットや Web ページから一緒にコピーされたコードフェンスです。</translation>
    </message>
    <message>
        <source>Delete the lines that begin with ```.</source>
        <translation>``` で始まる行を削除してください。</translation>
    </message>
    <message>
        <source>This line has the full-width or curly character %1 outside quotes.</source>
        <translation>この行の引用符の外に、全角文字または曲がった引用符 %1 があります。</translation>
    </message>
    <message>
        <source>Type it again with Japanese input off; quotes must be the plain &quot; or &apos;.</source>
        <translation>日本語入力をオフにして入力し直してください。引用符は半角の &quot; か &apos; を使います。</translation>
    </message>
    <message>
        <source>“%1” cannot be a link.</source>
        <translation>「%1」はリンクにできません。</translation>
    </message>
    <message>
        <source>Give an absolute path of your own, such as /content/my-project, outside Drive and the system&apos;s folders.</source>
        <translation>/content/my-project のように、Drive やシステムのフォルダー以外の絶対パスを指定してください。</translation>
    </message>
    <message>
        <source>“%2” cannot be the value of %1.</source>
        <translation>「%2」は %1 の値に使えません。</translation>
    </message>
    <message>
        <source>Give its plain name or a whole number, with no spaces.</source>
        <translation>空白を含まない名前か整数を指定してください。</translation>
    </message>
    <message>
        <source>gpus takes a count or a list of indices.</source>
        <translation>gpus には個数か、番号のリストを指定します。</translation>
    </message>
    <message>
        <source>Write gpus = 4, or gpus = [0, 1]. Colab&apos;s GPUs go under gpu.</source>
        <translation>gpus = 4 または gpus = [0, 1] と書いてください。Colab の GPU は gpu に指定します。</translation>
    </message>
    <message>
        <source>This target needs %1 under [target].</source>
        <translation>この実行先には、[target] に %1 が必要です。</translation>
    </message>
    <message>
        <source>Set it on the editor&apos;s Machine tab.</source>
        <translation>編集画面の「マシン」タブで設定してください。</translation>
    </message>
    <message>
        <source>skip_cells is for a notebook, and takes cell numbers from 1.</source>
        <translation>skip_cells はノートブック用で、1 から始まるセル番号を指定します。</translation>
    </message>
    <message>
        <source>Write it as skip_cells = [29, 31], or remove it.</source>
        <translation>skip_cells = [29, 31] のように書くか、削除してください。</translation>
    </message>
    <message>
        <source>skip_cells names cell %1, and the notebook has %2.</source>
        <translation>skip_cells にセル %1 が指定されていますが、ノートブックのセルは %2 個です。</translation>
    </message>
    <message>
        <source>Choose the cells again; text cells count too.</source>
        <translation>セルを選び直してください。テキストセルも数に含めます。</translation>
    </message>
    <message>
        <source>%1 is in format %2, and this Tasuki reads up to format %3.</source>
        <translation>%1 は形式 %2 ですが、この Tasuki が読めるのは形式 %3 までです。</translation>
    </message>
    <message>
        <source>Update Tasuki. The file was left as it is.</source>
        <translation>Tasuki を更新してください。ファイルは変更していません。</translation>
    </message>
    <message>
        <source>“%1” is not a known key.</source>
        <translation>「%1」というキーはありません。</translation>
    </message>
    <message>
        <source>Did you mean “%2”?</source>
        <translation>「%2」のことでしょうか。</translation>
    </message>
    <message>
        <source>This version of Tasuki does not support “%1”.</source>
        <translation>このバージョンの Tasuki は「%1」に対応していません。</translation>
    </message>
    <message>
        <source>Remove it from the pipeline.</source>
        <translation>パイプラインから取り除いてください。</translation>
    </message>
    <message>
        <source>“%1” must be text, and not empty.</source>
        <translation>「%1」には空でない文字列を指定します。</translation>
    </message>
    <message>
        <source>Write it as %1 = &quot;…&quot;.</source>
        <translation>%1 = &quot;…&quot; のように書いてください。</translation>
    </message>
    <message>
        <source>“%1” must be a list of texts.</source>
        <translation>「%1」には文字列のリストを指定します。</translation>
    </message>
    <message>
        <source>Write it as %1 = [&quot;…&quot;, &quot;…&quot;].</source>
        <translation>%1 = [&quot;…&quot;, &quot;…&quot;] のように書いてください。</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>「%1」には true か false を指定します。</translation>
    </message>
    <message>
        <source>Write it without quotes, as %1 = true.</source>
        <translation>引用符を付けずに、%1 = true のように書いてください。</translation>
    </message>
    <message>
        <source>“%1” must be a number above zero.</source>
        <translation>「%1」には 0 より大きい数を指定します。</translation>
    </message>
    <message>
        <source>Write it without quotes or a unit, as %1 = 1.</source>
        <translation>引用符や単位を付けずに、%1 = 1 のように書いてください。</translation>
    </message>
    <message>
        <source>“%1” must be a table.</source>
        <translation>「%1」にはテーブルを指定します。</translation>
    </message>
    <message>
        <source>Write it as [%1], or as %1 = { … }.</source>
        <translation>[%1] または %1 = { … } のように書いてください。</translation>
    </message>
    <message>
        <source>“%1” must be a list of tables.</source>
        <translation>「%1」にはテーブルのリストを指定します。</translation>
    </message>
    <message>
        <source>Begin each one with [[%1]], in double brackets.</source>
        <translation>それぞれを二重かっこの [[%1]] で始めてください。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>「%1」がありません。</translation>
    </message>
    <message>
        <source>Add %1 = &quot;…&quot;.</source>
        <translation>%1 = &quot;…&quot; を追加してください。</translation>
    </message>
    <message>
        <source>“%1” is not a Colab GPU.</source>
        <translation>「%1」という GPU は Colab にありません。</translation>
    </message>
    <message>
        <source>Did you mean %2? The choices are %3.</source>
        <translation>%2 のことでしょうか。選べるのは %3 です。</translation>
    </message>
    <message>
        <source>“%1” is not a known target.</source>
        <translation>「%1」という実行先はありません。</translation>
    </message>
    <message>
        <source>“%1” cannot be a folder&apos;s name.</source>
        <translation>「%1」はフォルダー名として使えません。</translation>
    </message>
    <message>
        <source>Use a short name with no slash, no leading dot and no space at either end.</source>
        <translation>スラッシュ、先頭のドット、前後の空白を含まない短い名前にしてください。</translation>
    </message>
    <message>
        <source>The id “%1” would be mistaken for another stage&apos;s number.</source>
        <translation>id「%1」は、別のステージの番号と紛らわしいため使えません。</translation>
    </message>
    <message>
        <source>Put a letter in it.</source>
        <translation>数字以外の文字を含めてください。</translation>
    </message>
    <message>
        <source>Two stages have the id “%1”.</source>
        <translation>id「%1」のステージが 2 つあります。</translation>
    </message>
    <message>
        <source>Give each stage an id of its own.</source>
        <translation>ステージごとに別の id を付けてください。</translation>
    </message>
    <message>
        <source>The pipeline has no stages.</source>
        <translation>パイプラインにステージがありません。</translation>
    </message>
    <message>
        <source>Add a [[stage]] with an id, and a script or a run command.</source>
        <translation>id と、script または run を書いた [[stage]] を追加してください。</translation>
    </message>
    <message>
        <source>The pipeline is over the limit of %1 stages.</source>
        <translation>ステージ数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>Join small stages, or split the pipeline.</source>
        <translation>小さなステージをまとめるか、パイプラインを分けてください。</translation>
    </message>
    <message>
        <source>Stage “%1” must say what to do in exactly one way.</source>
        <translation>ステージ「%1」の実行内容は、1 通りだけ指定する必要があります。</translation>
    </message>
    <message>
        <source>Give it one of script, run or hf.</source>
        <translation>script、run、hf のどれか 1 つを書いてください。</translation>
    </message>
    <message>
        <source>“%1” cannot be a variable&apos;s name.</source>
        <translation>「%1」は変数名として使えません。</translation>
    </message>
    <message>
        <source>Use letters, digits and _, and do not begin with a digit or TASUKI_.</source>
        <translation>英数字と _ だけを使い、数字や TASUKI_ で始めないでください。</translation>
    </message>
    <message>
        <source>secrets holds something that is not a variable&apos;s name.</source>
        <translation>secrets に変数名でないものが含まれています。</translation>
    </message>
    <message>
        <source>List names only, such as &quot;HF_TOKEN&quot;. Tasuki asks for the values.</source>
        <translation>&quot;HF_TOKEN&quot; のように名前だけを挙げてください。値は Tasuki がお尋ねします。</translation>
    </message>
    <message>
        <source>%1 is both a secret and in [env].</source>
        <translation>%1 がシークレットと [env] の両方にあります。</translation>
    </message>
    <message>
        <source>Remove it from [env], where anyone can read it.</source>
        <translation>[env] は誰でも読めるため、そちらから削除してください。</translation>
    </message>
    <message>
        <source>This stage is to resume, but does not say where its checkpoints are.</source>
        <translation>このステージは再開する設定ですが、チェックポイントの場所が指定されていません。</translation>
    </message>
    <message>
        <source>Add checkpoints = &quot;…&quot;, naming the folder that holds checkpoint-N.</source>
        <translation>checkpoint-N が入るフォルダーを checkpoints = &quot;…&quot; で指定してください。</translation>
    </message>
    <message>
        <source>Two stages keep their checkpoints in %1, so one would resume from the other&apos;s.</source>
        <translation>2 つのステージがチェックポイントを %1 に置くため、別のステージの続きから再開してしまいます。</translation>
    </message>
    <message>
        <source>Give each a folder of its own.</source>
        <translation>それぞれに別のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>“%1” is not a Hugging Face repository&apos;s name.</source>
        <translation>「%1」は Hugging Face のリポジトリ名ではありません。</translation>
    </message>
    <message>
        <source>Write it as owner/name, without the site&apos;s address.</source>
        <translation>サイトのアドレスを付けずに、所有者/名前 の形で書いてください。</translation>
    </message>
    <message>
        <source>run holds several commands, so it is unclear which one gets the arguments.</source>
        <translation>run に複数のコマンドがあり、どれに引数を渡すのか分かりません。</translation>
    </message>
    <message>
        <source>Write &quot;$@&quot; after the one that does.</source>
        <translation>引数を受け取るコマンドの後ろに &quot;$@&quot; を書いてください。</translation>
    </message>
    <message>
        <source>The path “%1” does not stay inside its folder.</source>
        <translation>パス「%1」はフォルダーの中に収まっていません。</translation>
    </message>
    <message>
        <source>Write a relative path, with no .. and not under .tasuki.</source>
        <translation>.. を含まず、.tasuki の下でもない相対パスを書いてください。</translation>
    </message>
    <message>
        <source>A backslash inside double quotes is read as an escape: \t is a tab.</source>
        <translation>二重引用符の中の \ (円記号) はエスケープとして読まれます。たとえば \t はタブになります。</translation>
    </message>
    <message>
        <source>Write the path with /, or put it in single quotes.</source>
        <translation>パスを / で書くか、一重引用符で囲んでください。</translation>
    </message>
    <message>
        <source>%1 is not in the pipeline&apos;s folder.</source>
        <translation>パイプラインのフォルダーに %1 がありません。</translation>
    </message>
    <message>
        <source>Add the file, or correct the path. Upper and lower case differ.</source>
        <translation>ファイルを追加するか、パスを直してください。大文字と小文字は区別されます。</translation>
    </message>
    <message>
        <source>%1 is not a .py, .sh or .ipynb file.</source>
        <translation>%1 は .py、.sh、.ipynb のいずれでもありません。</translation>
    </message>
    <message>
        <source>To start another kind of program, use run = &quot;…&quot;.</source>
        <translation>ほかの種類のプログラムは run = &quot;…&quot; で起動してください。</translation>
    </message>
    <message>
        <source>%1 is among the files that are not sent.</source>
        <translation>%1 は送信しないファイルに含まれています。</translation>
    </message>
    <message>
        <source>Change exclude, or move the script.</source>
        <translation>exclude を見直すか、スクリプトを移動してください。</translation>
    </message>
    <message>
        <source>%1 and %2 have the same number.</source>
        <translation>%1 と %2 の番号が同じです。</translation>
    </message>
    <message>
        <source>Renumber one of them, or write a pipeline.toml.</source>
        <translation>どちらかの番号を変えるか、pipeline.toml を書いてください。</translation>
    </message>
    <message>
        <source>The pipeline&apos;s folder is over the limit of %1 files.</source>
        <translation>パイプラインのフォルダーのファイル数が、上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>List data and results under exclude, and keep them on Drive.</source>
        <translation>データや結果は exclude に挙げ、Drive に置いてください。</translation>
    </message>
    <message>
        <source>The pipeline&apos;s folder is over the limit of %1 MiB.</source>
        <translation>パイプラインのフォルダーが上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>%1 is a link to a folder, or to something outside the pipeline, and is not sent.</source>
        <translation>%1 はフォルダーまたはパイプライン外へのリンクなので、送信しません。</translation>
    </message>
    <message>
        <source>Copy the real files in, or list it under exclude.</source>
        <translation>実際のファイルをコピーして置くか、exclude に挙げてください。</translation>
    </message>
    <message>
        <source>The input “%1” is not among the files that are sent, so changes to it go unnoticed.</source>
        <translation>入力「%1」は送信するファイルに含まれないため、変更を検出できません。</translation>
    </message>
    <message>
        <source>Check its spelling, and the exclude list.</source>
        <translation>つづりと exclude を確認してください。</translation>
    </message>
    <message>
        <source>The notebook is over the limit of 100 MiB.</source>
        <translation>ノートブックが上限の 100 MiB を超えています。</translation>
    </message>
    <message>
        <source>Clear its outputs, and save it again.</source>
        <translation>出力を消去して保存し直してください。</translation>
    </message>
    <message>
        <source>This notebook is not valid JSON (%1).</source>
        <translation>このノートブックは正しい JSON ではありません（%1）。</translation>
    </message>
    <message>
        <source>Download it again with File &gt; Download &gt; .ipynb.</source>
        <translation>「ファイル」&gt;「ダウンロード」&gt;「.ipynb をダウンロード」で取得し直してください。</translation>
    </message>
    <message>
        <source>This is a web page, not a notebook.</source>
        <translation>これはノートブックではなく Web ページです。</translation>
    </message>
    <message>
        <source>Download the raw file, or use File &gt; Download &gt; .ipynb in Colab.</source>
        <translation>Raw ファイルをダウンロードするか、Colab の「ファイル」&gt;「ダウンロード」&gt;「.ipynb をダウンロード」を使ってください。</translation>
    </message>
    <message>
        <source>This file has no cells in notebook format 4.</source>
        <translation>このファイルにはノートブック形式 4 のセルがありません。</translation>
    </message>
    <message>
        <source>Open it in Colab or Jupyter, and save it again as .ipynb.</source>
        <translation>Colab か Jupyter で開き、.ipynb として保存し直してください。</translation>
    </message>
    <message>
        <source>This notebook is in %1, and Tasuki runs Python notebooks only.</source>
        <translation>このノートブックの言語は %1 です。Tasuki が実行できるのは Python のノートブックだけです。</translation>
    </message>
    <message>
        <source>Call it from a stage with a command instead.</source>
        <translation>コマンドのステージから呼び出してください。</translation>
    </message>
    <message>
        <source>Cell %1 of this notebook has no readable type or source.</source>
        <translation>このノートブックのセル %1 は、種類または内容を読み取れません。</translation>
    </message>
    <message>
        <source>%1 must be imported before it can run.</source>
        <translation>%1 は、実行する前に取り込む必要があります。</translation>
    </message>
    <message>
        <source>Use “tasuki-cli import FILE -o FOLDER”, and then give that folder.</source>
        <translation>「tasuki-cli import FILE -o FOLDER」で取り込み、そのフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>%1 holds no script or notebook.</source>
        <translation>%1 にはスクリプトもノートブックもありません。</translation>
    </message>
    <message>
        <source>Choose a folder with .py, .sh or .ipynb files at its top or under scripts.</source>
        <translation>直下または scripts の中に .py、.sh、.ipynb ファイルがあるフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The scripts have no numbers, so their order is a guess.</source>
        <translation>スクリプトに番号がないため、順序は推測です。</translation>
    </message>
    <message>
        <source>Check the order of the stages, and remove those that are not steps.</source>
        <translation>ステージの順序を確認し、不要なものは削除してください。</translation>
    </message>
    <message>
        <source>These have no number, and so are not stages: %1.</source>
        <translation>次のファイルには番号がないため、ステージにしていません: %1。</translation>
    </message>
    <message>
        <source>Add a stage for any that should run.</source>
        <translation>実行するものがあれば、ステージを追加してください。</translation>
    </message>
    <message>
        <source>%1 is not a trainer_state.json: it is not valid JSON, or has no log_history.</source>
        <translation>%1 は trainer_state.json ではありません。正しい JSON でないか、log_history がありません。</translation>
    </message>
    <message>
        <source>Give the one in a checkpoint&apos;s folder, or a training log.</source>
        <translation>チェックポイントのフォルダーにあるものか、学習ログを指定してください。</translation>
    </message>
    <message>
        <source>%1 is not there, so nothing was downloaded.</source>
        <translation>%1 が存在しないため、何もダウンロードしていません。</translation>
    </message>
    <message>
        <source>Check the name, and that the stage which makes it has finished.</source>
        <translation>名前と、それを作るステージが完了していることを確認してください。</translation>
    </message>
    <message>
        <source>bf16 is switched on, and a T4 cannot do it.</source>
        <translation>bf16 が有効ですが、T4 は bf16 に対応していません。</translation>
    </message>
    <message>
        <source>Use fp16, or take T4 out of the GPU list.</source>
        <translation>fp16 を使うか、GPU の候補から T4 を外してください。</translation>
    </message>
    <message>
        <source>%1 is on the VM&apos;s own disk, and is lost when the session drops.</source>
        <translation>%1 は VM のディスク上にあり、セッションが切れると失われます。</translation>
    </message>
    <message>
        <source>Write under Drive or the pipeline&apos;s root, or add a link for this folder.</source>
        <translation>Drive かパイプラインのルートに書き込むか、このフォルダーのリンクを追加してください。</translation>
    </message>
    <message>
        <source>%1 waits for a person, and nobody can answer a stage.</source>
        <translation>%1 は人の操作を待ちますが、ステージには誰も応答できません。</translation>
    </message>
    <message>
        <source>Remove it, or pass the value as an argument or a secret.</source>
        <translation>削除するか、値を引数かシークレットで渡してください。</translation>
    </message>
    <message>
        <source>userdata.get reads %1, which is not among the pipeline&apos;s secrets.</source>
        <translation>userdata.get が読む %1 は、パイプラインのシークレットにありません。</translation>
    </message>
    <message>
        <source>Add %1 to secrets.</source>
        <translation>secrets に %1 を追加してください。</translation>
    </message>
    <message>
        <source>This line holds what looks like a token, which would be copied to Drive.</source>
        <translation>この行にトークンらしき文字列があり、そのまま Drive にコピーされます。</translation>
    </message>
    <message>
        <source>Revoke the token, list a name in secrets, and read it from the environment.</source>
        <translation>トークンを失効させ、secrets に名前を追加して、環境変数から読むようにしてください。</translation>
    </message>
    <message>
        <source>The script requires %1, and stage “%2” does not give it.</source>
        <translation>スクリプトには %1 が必須ですが、ステージ「%2」で指定されていません。</translation>
    </message>
    <message>
        <source>Add it to the stage&apos;s arguments.</source>
        <translation>ステージの引数に追加してください。</translation>
    </message>
    <message>
        <source>Stage “%1” trains, and would start from step 0 after a drop.</source>
        <translation>ステージ「%1」は学習を行いますが、セッションが切れるとステップ 0 からやり直しになります。</translation>
    </message>
    <message>
        <source>Set checkpoints to the Trainer&apos;s output_dir, and turn on auto_resume.</source>
        <translation>checkpoints に Trainer の output_dir を指定し、auto_resume を有効にしてください。</translation>
    </message>
    <message>
        <source>%1 is for Windows, and stages run on Linux.</source>
        <translation>%1 は Windows 用ですが、ステージは Linux で実行されます。</translation>
    </message>
    <message>
        <source>Use its Linux counterpart, or remove it.</source>
        <translation>Linux 版を使うか、削除してください。</translation>
    </message>
    <message>
        <source>%1 is an absolute path on Drive, so a rehearsal can write over the real run&apos;s files there.</source>
        <translation>%1 は Drive 上の絶対パスのため、リハーサルが本番のファイルを上書きするおそれがあります。</translation>
    </message>
    <message>
        <source>Point rehearsal_args at another folder, or use a relative path.</source>
        <translation>rehearsal_args で別のフォルダーを指定するか、相対パスを使ってください。</translation>
    </message>
    <message>
        <source>The scripts write in %1 on Drive, but the root is %2. So what they write is not checked, listed or handed over.</source>
        <translation>スクリプトは Drive の %1 に書き込みますが、保存先（ルート）は %2 です。このため、書き込んだファイルは確認、一覧、引き継ぎの対象になりません。</translation>
    </message>
    <message>
        <source>Make %1 the root. The record of finished stages stays in the old root, so these would then run again: %3.</source>
        <translation>保存先を %1 にしてください。完了の記録は元の保存先に残るため、変更すると次のステージは再実行されます: %3。</translation>
    </message>
    <message>
        <source>%1 is on Drive but outside the root, %2. So what is written there is not checked, listed or handed over.</source>
        <translation>%1 は Drive 上ですが、保存先（ルート）%2 の外です。このため、そこに書き込んだファイルは確認、一覧、引き継ぎの対象になりません。</translation>
    </message>
    <message>
        <source>Write under the root, or add this path to the outputs of stage “%3”. Either makes that stage and those after it run again.</source>
        <translation>保存先の中に書き込むか、このパスをステージ「%3」の出力に追加してください。どちらの場合も、このステージ以降は再実行されます。</translation>
    </message>
    <message>
        <source>It writes in %1 on Drive, so that folder is the root. The scripts are copied there, but over no file of yours.</source>
        <translation>Drive の %1 に書き込むため、そのフォルダーを保存先（ルート）にします。スクリプトをそこへコピーしますが、すでにあるファイルは上書きしません。</translation>
    </message>
    <message>
        <source>It installs software, so it runs once on each VM.</source>
        <translation>ソフトウェアをインストールするため、VM ごとに 1 回実行します。</translation>
    </message>
    <message>
        <source>It starts a server that never ends, so it is switched off.</source>
        <translation>終了しないサーバーを起動するため、無効にしています。</translation>
    </message>
    <message>
        <source>It has a Trainer, so it resumes from the checkpoints in %1.</source>
        <translation>Trainer を使っているため、%1 のチェックポイントから再開します。</translation>
    </message>
    <message>
        <source>%1 is made to lead into the pipeline&apos;s root, so that what is written there is kept.</source>
        <translation>書き込んだ内容が残るように、%1 をパイプラインのルート内へリンクします。</translation>
    </message>
    <message>
        <source>Cell %1 is skipped: it comes after the training, and publishes or waits for a person.</source>
        <translation>セル %1 はスキップします。学習の後にあり、公開を行うか人の操作を待つためです。</translation>
    </message>
    <message>
        <source>%1 already exists, and was left as it is.</source>
        <translation>%1 はすでに存在するため、変更していません。</translation>
    </message>
    <message>
        <source>Choose a new or empty folder.</source>
        <translation>新しいフォルダーか空のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>%1 is inside the folder that is being read.</source>
        <translation>%1 は読み込み元のフォルダーの中にあります。</translation>
    </message>
    <message>
        <source>Choose a place outside it.</source>
        <translation>その外の場所を指定してください。</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short.</source>
        <translation>%1 は破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>Ask for the zip again.</source>
        <translation>zip をもう一度送ってもらってください。</translation>
    </message>
    <message>
        <source>The zip&apos;s entry %1 leads outside its folder. Nothing was unpacked.</source>
        <translation>zip 内の %1 がフォルダーの外を指しています。何も展開していません。</translation>
    </message>
    <message>
        <source>Ask the sender to export it again.</source>
        <translation>送り主に書き出し直してもらってください。</translation>
    </message>
    <message>
        <source>The zip&apos;s entry %1 is a link. Nothing was unpacked.</source>
        <translation>zip 内の %1 はリンクです。何も展開していません。</translation>
    </message>
    <message>
        <source>The name %1 cannot be used on Windows, or differs from another only in case.</source>
        <translation>%1 という名前は Windows で使えないか、ほかの名前と大文字・小文字だけが異なります。</translation>
    </message>
    <message>
        <source>Have the sender rename the file, and export again.</source>
        <translation>送り主がファイル名を変更し、書き出し直す必要があります。</translation>
    </message>
    <message>
        <source>%1 is protected by a password.</source>
        <translation>%1 はパスワードで保護されています。</translation>
    </message>
    <message>
        <source>Unpack the zip yourself, and open the folder.</source>
        <translation>ご自身で zip を展開し、そのフォルダーを開いてください。</translation>
    </message>
    <message>
        <source>The zip unpacks past the limit of %1 MiB or %2 files, at %3. Nothing was unpacked.</source>
        <translation>zip を展開すると、%3 で上限（%1 MiB または %2 ファイル）を超えます。何も展開していません。</translation>
    </message>
    <message>
        <source>Large data belongs on Drive or in a download stage.</source>
        <translation>大きなデータは Drive に置くか、ダウンロードのステージで取得してください。</translation>
    </message>
    <message>
        <source>The pipeline has a file of its own named %1, which the package needs.</source>
        <translation>パッケージに必要な %1 と同じ名前のファイルがパイプラインにあります。</translation>
    </message>
    <message>
        <source>Rename it, or add it to exclude.</source>
        <translation>名前を変えるか、exclude に追加してください。</translation>
    </message>
    <message>
        <source>This zip is no handoff package: it lacks %1.</source>
        <translation>この zip は引き継ぎパッケージではありません（%1 がありません）。</translation>
    </message>
    <message>
        <source>Make one with Hand off, or “tasuki-cli export”.</source>
        <translation>「引き継ぎ」または「tasuki-cli export」で作成してください。</translation>
    </message>
    <message>
        <source>%1 is not as it was exported.</source>
        <translation>%1 が書き出し時と異なります。</translation>
    </message>
    <message>
        <source>If nobody meant to change it, ask for the zip again.</source>
        <translation>意図した変更でなければ、zip をもう一度送ってもらってください。</translation>
    </message>
    <message>
        <source>This script does not compile (%1).</source>
        <translation>このスクリプトには構文エラーがあります（%1）。</translation>
    </message>
    <message>
        <source>Correct it, or add it to exclude.</source>
        <translation>修正するか、exclude に追加してください。</translation>
    </message>
    <message>
        <source>A code block is never closed.</source>
        <translation>コードブロックが閉じられていません。</translation>
    </message>
    <message>
        <source>Export the package again.</source>
        <translation>パッケージを書き出し直してください。</translation>
    </message>
    <message>
        <source>It names %1, which is not in the package.</source>
        <translation>記載されている %1 がパッケージにありません。</translation>
    </message>
    <message>
        <source>This file holds what looks like a token, so it must not be handed over.</source>
        <translation>このファイルにはトークンらしき文字列が含まれているため、引き継げません。</translation>
    </message>
    <message>
        <source>Remove it, from comments too, or add the file to exclude.</source>
        <translation>コメントも含めて削除するか、ファイルを exclude に追加してください。</translation>
    </message>
    <message>
        <source>This file holds the value of the secret %1.</source>
        <translation>このファイルにはシークレット %1 の値が含まれています。</translation>
    </message>
    <message>
        <source>Remove it; or, if it is no secret, make it an environment variable of the pipeline.</source>
        <translation>削除してください。秘密の値でなければ、パイプラインの環境変数にしてください。</translation>
    </message>
    <message>
        <source>The run is still going, and two people cannot write to one root.</source>
        <translation>まだ実行中です。1 つのルートに 2 人が同時に書き込むことはできません。</translation>
    </message>
    <message>
        <source>Stop it before the other person starts.</source>
        <translation>相手が開始する前に停止してください。</translation>
    </message>
    <message>
        <source>The root %1 is inside the pipeline&apos;s own folder.</source>
        <translation>ルート %1 がパイプライン自身のフォルダーの中にあります。</translation>
    </message>
    <message>
        <source>Choose a root outside it, so that results do not mix with sources.</source>
        <translation>結果とソースが混ざらないよう、フォルダーの外を指定してください。</translation>
    </message>
    <message>
        <source>There is no stage “%1”.</source>
        <translation>「%1」というステージはありません。</translation>
    </message>
    <message>
        <source>Give a number from 1 to %2, or an id such as “%3”.</source>
        <translation>1 から %2 までの番号か、「%3」のような id を指定してください。</translation>
    </message>
    <message>
        <source>Stage “%1” is switched off.</source>
        <translation>ステージ「%1」は無効になっています。</translation>
    </message>
    <message>
        <source>Remove its enabled = false to run it.</source>
        <translation>実行するには enabled = false を削除してください。</translation>
    </message>
    <message>
        <source>%1 changed while the run was starting.</source>
        <translation>開始の途中で %1 が変更されました。</translation>
    </message>
    <message>
        <source>Start again.</source>
        <translation>もう一度開始してください。</translation>
    </message>
    <message>
        <source>The pipeline changed since it was shown, so nothing was started.</source>
        <translation>表示のあとでパイプラインが変更されたため、開始しませんでした。</translation>
    </message>
    <message>
        <source>Look over what will run now, and press Start again.</source>
        <translation>実行される内容を確認して、もう一度「開始」を押してください。</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2).</source>
        <translation>%1 に書き込めません (%2)。</translation>
    </message>
    <message>
        <source>Free some disk space, or check the folder&apos;s permissions.</source>
        <translation>ディスクの空きを増やすか、フォルダーのアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>See tasuki-cli --help.</source>
        <translation>tasuki-cli --help をご覧ください。</translation>
    </message>
    <message>
        <source>WSL is not installed, or could not be started (%1).</source>
        <translation>WSL がインストールされていないか、起動できませんでした（%1）。</translation>
    </message>
    <message>
        <source>Run “wsl --install” in a PowerShell opened as administrator, then restart Windows.</source>
        <translation>管理者として開いた PowerShell で「wsl --install」を実行し、Windows を再起動してください。</translation>
    </message>
    <message>
        <source>WSL could not run a command (%1).</source>
        <translation>WSL でコマンドを実行できませんでした (%1)。</translation>
    </message>
    <message>
        <source>Check that “wsl -l -v” lists a distribution, or install one with “wsl --install -d Ubuntu”.</source>
        <translation>「wsl -l -v」でディストリビューションがあるか確認し、なければ「wsl --install -d Ubuntu」でインストールしてください。</translation>
    </message>
    <message>
        <source>wsl.exe does not answer.</source>
        <translation>wsl.exe が応答しません。</translation>
    </message>
    <message>
        <source>Wait a moment. If it goes on, run “wsl --shutdown” in PowerShell, or restart Windows.</source>
        <translation>しばらくお待ちください。続く場合は、PowerShell で「wsl --shutdown」を実行するか、Windows を再起動してください。</translation>
    </message>
    <message>
        <source>WSL cannot start its virtual machine (%1).</source>
        <translation>WSL が仮想マシンを起動できません（%1）。</translation>
    </message>
    <message>
        <source>Run “wsl --install --no-distribution” in a PowerShell opened as administrator, and switch on virtualisation in the PC&apos;s firmware settings.</source>
        <translation>管理者として開いた PowerShell で「wsl --install --no-distribution」を実行し、PC のファームウェア設定で仮想化を有効にしてください。</translation>
    </message>
    <message>
        <source>WSL has no Linux distribution that Tasuki can use; Docker&apos;s do not count.</source>
        <translation>Tasuki が使える Linux ディストリビューションが WSL にありません（Docker 用のものは使えません）。</translation>
    </message>
    <message>
        <source>Run “wsl --install -d Ubuntu” in PowerShell, and start Ubuntu once to make your user.</source>
        <translation>PowerShell で「wsl --install -d Ubuntu」を実行し、Ubuntu を一度起動してユーザーを作成してください。</translation>
    </message>
    <message>
        <source>WSL has no distribution named %1.</source>
        <translation>WSL に %1 というディストリビューションはありません。</translation>
    </message>
    <message>
        <source>Choose one of these: %2.</source>
        <translation>次の中から選んでください: %2。</translation>
    </message>
    <message>
        <source>The chosen WSL distribution cannot reach %1.</source>
        <translation>選択中の WSL ディストリビューションから %1 にアクセスできません。</translation>
    </message>
    <message>
        <source>Choose a folder on a local drive, or inside that distribution.</source>
        <translation>ローカルドライブ上か、そのディストリビューション内のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Python cannot make a virtual environment here.</source>
        <translation>この環境の Python では仮想環境を作成できません。</translation>
    </message>
    <message>
        <source>Run “sudo apt install python3-venv” (on Windows, inside WSL), and try again.</source>
        <translation>「sudo apt install python3-venv」を実行してから（Windows では WSL 内で実行）、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The colab CLI could not be installed (%1).</source>
        <translation>colab CLI をインストールできませんでした（%1）。</translation>
    </message>
    <message>
        <source>Check the connection, and try again.</source>
        <translation>接続を確認して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The ssh program could not be started (%1).</source>
        <translation>ssh を起動できませんでした（%1）。</translation>
    </message>
    <message>
        <source>Install the OpenSSH client; on Windows it is an optional feature.</source>
        <translation>OpenSSH クライアントをインストールしてください。Windows ではオプション機能です。</translation>
    </message>
    <message>
        <source>This PC does not know the host key of %1, so it cannot tell that it is the right server.</source>
        <translation>この PC は %1 のホスト鍵を知らないため、正しいサーバーかどうか確認できません。</translation>
    </message>
    <message>
        <source>Run “ssh %1” in a terminal once, and compare the fingerprint with one from the server&apos;s administrator.</source>
        <translation>ターミナルで一度「ssh %1」を実行し、フィンガープリントをサーバーの管理者から聞いたものと照合してください。</translation>
    </message>
    <message>
        <source>The host key of %1 has changed. The server may have been reinstalled, or someone may be posing as it.</source>
        <translation>%1 のホスト鍵が変わっています。サーバーが再インストールされたか、何者かがなりすましている可能性があります。</translation>
    </message>
    <message>
        <source>Ask its administrator. Only then remove the old key, as “ssh %1” in a terminal explains.</source>
        <translation>管理者に確認してください。確認が取れてから、ターミナルで「ssh %1」を実行し、表示に従って古い鍵を削除してください。</translation>
    </message>
    <message>
        <source>%1 refused the sign-in.</source>
        <translation>%1 がログインを拒否しました。</translation>
    </message>
    <message>
        <source>Tasuki cannot type a password. Set up a key, and add it to ssh-agent if it has a passphrase.</source>
        <translation>Tasuki はパスワードを入力できません。鍵を設定し、パスフレーズがある場合は ssh-agent に追加してください。</translation>
    </message>
    <message>
        <source>%1 cannot be reached (%2).</source>
        <translation>%1 に接続できません（%2）。</translation>
    </message>
    <message>
        <source>Check the name, the network and any VPN.</source>
        <translation>名前、ネットワーク、VPN を確認してください。</translation>
    </message>
    <message>
        <source>%1 did not start python3 (%2).</source>
        <translation>%1 で python3 を起動できませんでした（%2）。</translation>
    </message>
    <message>
        <source>It needs Python 3.9 or later on the PATH of a command that ssh runs.</source>
        <translation>ssh で実行するコマンドの PATH に Python 3.9 以降が必要です。</translation>
    </message>
    <message>
        <source>The server has no conda environment named %1.</source>
        <translation>サーバーに %1 という conda 環境はありません。</translation>
    </message>
    <message>
        <source>Check its name with “conda env list” there.</source>
        <translation>サーバーで「conda env list」を実行して名前を確認してください。</translation>
    </message>
    <message>
        <source>gcloud was not found (%1).</source>
        <translation>gcloud が見つかりません（%1）。</translation>
    </message>
    <message>
        <source>Install the Google Cloud CLI (on Windows, inside WSL).</source>
        <translation>Google Cloud CLI をインストールしてください（Windows では WSL 内）。</translation>
    </message>
    <message>
        <source>gcloud is not signed in.</source>
        <translation>gcloud にログインしていません。</translation>
    </message>
    <message>
        <source>Run “gcloud auth login” (on Windows, inside WSL).</source>
        <translation>「gcloud auth login」を実行してください（Windows では WSL 内で実行）。</translation>
    </message>
    <message>
        <source>An API that the job needs is off in the project %2.</source>
        <translation>ジョブに必要な API が、プロジェクト %2 で無効になっています。</translation>
    </message>
    <message>
        <source>Run “gcloud services enable aiplatform.googleapis.com storage.googleapis.com --project %2”.</source>
        <translation>「gcloud services enable aiplatform.googleapis.com storage.googleapis.com --project %2」を実行してください。</translation>
    </message>
    <message>
        <source>Google Cloud refused a permission (%1).</source>
        <translation>Google Cloud で権限が不足しています（%1）。</translation>
    </message>
    <message>
        <source>Ask for the roles Vertex AI User on %2 and Storage Object Admin on %3, and Service Account User on any service_account.</source>
        <translation>%2 の「Vertex AI ユーザー」と %3 の「Storage オブジェクト管理者」、service_account を使う場合は「サービス アカウント ユーザー」のロールを付与してもらってください。</translation>
    </message>
    <message>
        <source>The project&apos;s quota does not allow this job (%1).</source>
        <translation>プロジェクトの割り当てが不足しています（%1）。</translation>
    </message>
    <message>
        <source>Ask for more under IAM &gt; Quotas in the console, or choose another region or accelerator.</source>
        <translation>コンソールの「IAM」&gt;「割り当て」で引き上げを申請するか、別のリージョンかアクセラレータを選んでください。</translation>
    </message>
    <message>
        <source>The bucket %3 does not exist.</source>
        <translation>バケット %3 は存在しません。</translation>
    </message>
    <message>
        <source>Correct its name, or make it with “gcloud storage buckets create gs://%3”.</source>
        <translation>名前を直すか、「gcloud storage buckets create gs://%3」で作成してください。</translation>
    </message>
    <message>
        <source>Vertex AI refused the job (%1).</source>
        <translation>Vertex AI がジョブを受け付けませんでした（%1）。</translation>
    </message>
    <message>
        <source>Check the region, the machine, the accelerator and the image.</source>
        <translation>リージョン、マシン、アクセラレータ、イメージを確認してください。</translation>
    </message>
    <message>
        <source>Python 3.9 or later was not found (%1).</source>
        <translation>Python 3.9 以降が見つかりません (%1)。</translation>
    </message>
    <message>
        <source>Install it with “sudo apt install python3” (on Windows, inside WSL).</source>
        <translation>「sudo apt install python3」でインストールしてください (Windows では WSL の中で実行します)。</translation>
    </message>
    <message>
        <source>The colab CLI was not found (%1).</source>
        <translation>colab CLI が見つかりません (%1)。</translation>
    </message>
    <message>
        <source>Use Help &gt; Set-up assistant or “tasuki-cli doctor --install-cli”, or install it with “uv tool install google-colab-cli” (on Windows, inside WSL).</source>
        <translation>「ヘルプ」&gt;「セットアップ アシスタント」か「tasuki-cli doctor --install-cli」を使うか、「uv tool install google-colab-cli」でインストールしてください（Windows では WSL 内で実行）。</translation>
    </message>
    <message>
        <source>The colab CLI is version %1, which loses healthy VMs; %2 or later is needed.</source>
        <translation>colab CLI のバージョン %1 には、正常な VM を見失う問題があります。%2 以降が必要です。</translation>
    </message>
    <message>
        <source>Use Help &gt; Set-up assistant or “tasuki-cli doctor --install-cli”, or upgrade it with “uv tool upgrade google-colab-cli” (on Windows, inside WSL).</source>
        <translation>「ヘルプ」&gt;「セットアップ アシスタント」か「tasuki-cli doctor --install-cli」を使うか、「uv tool upgrade google-colab-cli」で更新してください（Windows では WSL 内で実行）。</translation>
    </message>
    <message>
        <source>The colab CLI does not start (%1).</source>
        <translation>colab CLI が起動しません (%1)。</translation>
    </message>
    <message>
        <source>Use Help &gt; Set-up assistant or “tasuki-cli doctor --install-cli”, or reinstall it with “uv tool install --reinstall google-colab-cli” (on Windows, inside WSL).</source>
        <translation>「ヘルプ」&gt;「セットアップ アシスタント」か「tasuki-cli doctor --install-cli」を使うか、「uv tool install --reinstall google-colab-cli」で入れ直してください（Windows では WSL 内で実行）。</translation>
    </message>
    <message>
        <source>No value is stored for the secret %1.</source>
        <translation>シークレット %1 の値が保存されていません。</translation>
    </message>
    <message>
        <source>Enter it in the window, or set it in the environment of tasuki-cli.</source>
        <translation>ウィンドウで入力するか、tasuki-cli の環境変数に設定してください。</translation>
    </message>
    <message>
        <source>%1 is over the keychain&apos;s limit of 2,560 bytes.</source>
        <translation>%1 はキーチェーンの上限 2,560 バイトを超えています。</translation>
    </message>
    <message>
        <source>Use a shorter token.</source>
        <translation>もっと短いトークンを使ってください。</translation>
    </message>
    <message>
        <source>There is no keychain to store it in (%1).</source>
        <translation>保存先のキーチェーンがありません (%1)。</translation>
    </message>
    <message>
        <source>It is kept in memory only, and must be entered again after Tasuki quits.</source>
        <translation>メモリ上にだけ保持するため、Tasuki を終了すると再入力が必要です。</translation>
    </message>
    <message>
        <source>The webhook&apos;s address must begin with https://.</source>
        <translation>Webhook のアドレスは https:// で始まる必要があります。</translation>
    </message>
    <message>
        <source>Copy it again from ntfy, Slack or Discord.</source>
        <translation>ntfy、Slack または Discord からコピーし直してください。</translation>
    </message>
    <message>
        <source>The webhook could not be delivered (%1).</source>
        <translation>Webhook を送信できませんでした (%1)。</translation>
    </message>
    <message>
        <source>Check its address, and the connection.</source>
        <translation>アドレスと接続を確認してください。</translation>
    </message>
    <message>
        <source>The colab CLI is not signed in.</source>
        <translation>colab CLI はログインしていません。</translation>
    </message>
    <message>
        <source>Start a run on Colab; it asks you to sign in before it rents anything.</source>
        <translation>Colab で実行を開始すると、VM を借りる前にログインをご案内します。</translation>
    </message>
    <message>
        <source>Switched off in the manifest.</source>
        <translation>マニフェストで無効になっています。</translation>
    </message>
    <message>
        <source>Its VM, Drive or runner went away.</source>
        <translation>VM、Drive またはランナーが途中で止まりました。</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>停止されました。</translation>
    </message>
    <message>
        <source>Its marker %1 cannot be read.</source>
        <translation>マーカー %1 を読み込めません。</translation>
    </message>
    <message>
        <source>Its definition in the manifest changed.</source>
        <translation>マニフェストの定義が変更されました。</translation>
    </message>
    <message>
        <source>[env] changed.</source>
        <translation>[env] が変更されました。</translation>
    </message>
    <message>
        <source>%1 changed.</source>
        <translation>%1 が変更されました。</translation>
    </message>
    <message>
        <source>“%1” ran again since.</source>
        <translation>その後に「%1」が再実行されました。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 がありません。</translation>
    </message>
    <message>
        <source>%1 is not as the stage left it.</source>
        <translation>%1 がステージ完了時の内容と異なります。</translation>
    </message>
    <message>
        <source>You kept this result.</source>
        <translation>この結果を採用しました。</translation>
    </message>
    <message>
        <source>Done, nothing verified.</source>
        <translation>完了しましたが、検証できるファイルはありません。</translation>
    </message>
    <message>
        <source>It did not produce %1.</source>
        <translation>%1 が作られませんでした。</translation>
    </message>
    <message>
        <source>It ran again but left %1 damaged.</source>
        <translation>再実行しても %1 が破損したままです。</translation>
    </message>
    <message>
        <source>Remove that file, or keep the result.</source>
        <translation>そのファイルを削除するか、結果を採用してください。</translation>
    </message>
    <message>
        <source>It could not be started (%1).</source>
        <translation>起動できませんでした (%1)。</translation>
    </message>
    <message>
        <source>It ran past its limit of %1 h.</source>
        <translation>制限の %1 時間を超えました。</translation>
    </message>
    <message>
        <source>It was ended by signal %1 (%2).</source>
        <translation>シグナル %1 (%2) で終了しました。</translation>
    </message>
    <message>
        <source>It exited with status %1.</source>
        <translation>終了コード %1 で終了しました。</translation>
    </message>
    <message>
        <source>It has not run yet.</source>
        <translation>まだ実行されていません。</translation>
    </message>
    <message>
        <source>You chose to run it.</source>
        <translation>実行するよう選択されています。</translation>
    </message>
    <message>
        <source>“%1” runs before it.</source>
        <translation>先に「%1」が実行されるためです。</translation>
    </message>
    <message>
        <source>Runs once on each VM.</source>
        <translation>VM ごとに 1 回実行します。</translation>
    </message>
    <message>
        <source>No file of %1 matches include.</source>
        <translation>%1 に include と一致するファイルがありません。</translation>
    </message>
    <message>
        <source>%1 arrived with the wrong size.</source>
        <translation>取得した %1 のサイズが正しくありません。</translation>
    </message>
    <message>
        <source>Cell %1 failed: %2</source>
        <translation>セル %1 が失敗しました: %2</translation>
    </message>
    <message>
        <source>Correct the cell, or skip it.</source>
        <translation>セルを修正するか、スキップしてください。</translation>
    </message>
    <message>
        <source>A notebook needs IPython, which is not installed there.</source>
        <translation>ノートブックの実行には IPython が必要ですが、実行先にインストールされていません。</translation>
    </message>
    <message>
        <source>Add a per_vm stage that runs “pip install ipython”.</source>
        <translation>「pip install ipython」を実行する per_vm ステージを追加してください。</translation>
    </message>
    <message>
        <source>The run started.</source>
        <translation>実行を開始しました。</translation>
    </message>
    <message>
        <source>A VM was rented (%1).</source>
        <translation>VM を借りました (%1)。</translation>
    </message>
    <message>
        <source>Drive is mounted.</source>
        <translation>Drive をマウントしました。</translation>
    </message>
    <message>
        <source>Vertex AI is finding a machine. This can take several minutes.</source>
        <translation>Vertex AI がマシンを準備しています。数分かかることがあります。</translation>
    </message>
    <message>
        <source>Took GPU %1. In use by others: %2</source>
        <translation>GPU %1 を確保しました。ほかで使用中: %2</translation>
    </message>
    <message>
        <source>The leftover processes were ended.</source>
        <translation>残っていたプロセスを終了しました。</translation>
    </message>
    <message>
        <source>The signal is back.</source>
        <translation>応答が戻りました。</translation>
    </message>
    <message>
        <source>The VM is released.</source>
        <translation>VM は解放済みです。</translation>
    </message>
    <message>
        <source>No signal from the VM.</source>
        <translation>VM から応答がありません。</translation>
    </message>
    <message>
        <source>It may well be working. Tasuki is reconnecting, and rents nothing until it knows.</source>
        <translation>処理は続いている可能性があります。再接続を試みており、状況が分かるまで新しい VM は借りません。</translation>
    </message>
    <message>
        <source>The session dropped.</source>
        <translation>セッションが切れました。</translation>
    </message>
    <message>
        <source>Tasuki goes on from the first unfinished stage, on a new VM.</source>
        <translation>新しい VM で、未完了の最初のステージから続けます。</translation>
    </message>
    <message>
        <source>The sign-in did not go through.</source>
        <translation>ログインできませんでした。</translation>
    </message>
    <message>
        <source>Try again, and tick every box on Google&apos;s page.</source>
        <translation>もう一度試し、Google のページですべての項目にチェックを入れてください。</translation>
    </message>
    <message>
        <source>The link has expired: the VM stopped waiting.</source>
        <translation>リンクの期限が切れ、VM は待機をやめました。</translation>
    </message>
    <message>
        <source>You can still finish approving; Tasuki then mounts Drive again.</source>
        <translation>このまま認可を終えてかまいません。そのあと Drive をマウントし直します。</translation>
    </message>
    <message>
        <source>The link went stale: its VM is gone.</source>
        <translation>VM がなくなったため、リンクは無効になりました。</translation>
    </message>
    <message>
        <source>Close any page opened from it. A new VM brings a new link.</source>
        <translation>そのリンクで開いたページは閉じてください。新しい VM で新しいリンクを用意します。</translation>
    </message>
    <message>
        <source>Access to Drive was declined.</source>
        <translation>Drive へのアクセスが拒否されました。</translation>
    </message>
    <message>
        <source>No stage can run without it. Approve it, or stop the run.</source>
        <translation>認可がないとステージを実行できません。認可するか、実行を停止してください。</translation>
    </message>
    <message>
        <source>Drive had not been approved yet.</source>
        <translation>Drive はまだ認可されていませんでした。</translation>
    </message>
    <message>
        <source>Finish Google&apos;s page first, then say that you have approved.</source>
        <translation>Google のページを最後まで進めてから、認可したことを知らせてください。</translation>
    </message>
    <message>
        <source>Colab did not accept the approval.</source>
        <translation>Colab が認可を受け付けませんでした。</translation>
    </message>
    <message>
        <source>Approve again with the account that the colab CLI is signed in to, and finish the page.</source>
        <translation>colab CLI でログインしているのと同じアカウントで、もう一度最後まで認可してください。</translation>
    </message>
    <message>
        <source>Drive was disconnected from the VM.</source>
        <translation>VM と Drive の接続が切れました。</translation>
    </message>
    <message>
        <source>Tasuki mounts it again and resumes the stage.</source>
        <translation>マウントし直して、ステージを再開します。</translation>
    </message>
    <message>
        <source>The runner was ended unexpectedly.</source>
        <translation>ランナーが予期せず終了しました。</translation>
    </message>
    <message>
        <source>Tasuki starts it again from the first unfinished stage.</source>
        <translation>起動し直して、未完了の最初のステージから続けます。</translation>
    </message>
    <message>
        <source>The VM %1 appeared while the answer to a rental was lost.</source>
        <translation>VM を借りる際に応答が失われ、その間に VM %1 が現れました。</translation>
    </message>
    <message>
        <source>It is probably this run&apos;s, and it is being billed. No other is rented until you stop it or say that it is not.</source>
        <translation>おそらくこの実行のもので、課金が続いています。停止するか、この実行のものではないと指定するまで、別の VM は借りません。</translation>
    </message>
    <message>
        <source>No %1 is to be had.</source>
        <translation>%1 は借りられません。</translation>
    </message>
    <message>
        <source>Trying %2.</source>
        <translation>%2 を試します。</translation>
    </message>
    <message>
        <source>Colab has no VM to give just now, or you have too many.</source>
        <translation>今は Colab に空きがないか、使用中の VM が多すぎます。</translation>
    </message>
    <message>
        <source>Tasuki asks again in %1 s. Nothing is being billed.</source>
        <translation>%1 秒後にもう一度試します。この間は課金されません。</translation>
    </message>
    <message>
        <source>The VM could not be released, and is still being billed.</source>
        <translation>VM を解放できず、課金が続いています。</translation>
    </message>
    <message>
        <source>Tasuki keeps trying. You can also end it in Colab, under Runtime &gt; Manage sessions.</source>
        <translation>引き続き解放を試みます。Colab の [ランタイム] &gt; [セッションの管理] からも終了できます。</translation>
    </message>
    <message>
        <source>Files that are no stage&apos;s input changed: %1.</source>
        <translation>どのステージの入力でもないファイルが変更されました: %1。</translation>
    </message>
    <message>
        <source>Finished stages stay finished. List these under inputs if their results depend on them.</source>
        <translation>完了したステージは完了のままです。結果がこれらに依存する場合は inputs に挙げてください。</translation>
    </message>
    <message>
        <source>These edited files were not sent, because a stage has written its own: %1.</source>
        <translation>ステージが同じ名前のファイルを書き出しているため、編集された次のファイルは送りませんでした: %1。</translation>
    </message>
    <message>
        <source>Stages use the copies in the root. Remove those to have yours sent.</source>
        <translation>ステージはルートにある方を使います。手元のものを送るには、そちらを削除してください。</translation>
    </message>
    <message>
        <source>Drive was not flushed before the VM went.</source>
        <translation>VM がなくなる前に Drive への書き出しを終えられませんでした。</translation>
    </message>
    <message>
        <source>The newest files may be missing. The next start checks them.</source>
        <translation>最新のファイルが欠けている可能性があります。次の開始時に確認します。</translation>
    </message>
    <message>
        <source>%1 is incomplete (%2), and was moved aside.</source>
        <translation>%1 は不完全 (%2) なため、退避しました。</translation>
    </message>
    <message>
        <source>The stage resumes from an earlier checkpoint, if there is one.</source>
        <translation>それより前のチェックポイントがあれば、そこから再開します。</translation>
    </message>
    <message>
        <source>Stage “%1” starts fresh, so its earlier checkpoints were moved aside.</source>
        <translation>ステージ「%1」は最初からやり直すため、以前のチェックポイントを退避しました。</translation>
    </message>
    <message>
        <source>They are under .tasuki/aside in the root.</source>
        <translation>退避先はルートの .tasuki/aside です。</translation>
    </message>
    <message>
        <source>Stage “%1” has written %2 GiB outside the root, most of it in %3.</source>
        <translation>ステージ「%1」がルートの外に %2 GiB を書き込みました (主に %3)。</translation>
    </message>
    <message>
        <source>That is lost with the VM. Write results under the root, and temporary files under TASUKI_SCRATCH.</source>
        <translation>これは VM と一緒に失われます。結果はルートに、一時ファイルは TASUKI_SCRATCH に書いてください。</translation>
    </message>
    <message>
        <source>Stage “%1” has printed nothing for %2 min, and the GPU is idle.</source>
        <translation>ステージ「%1」は %2 分間出力がなく、GPU も使われていません。</translation>
    </message>
    <message>
        <source>Read its log, and stop the run if it is stuck: the VM is being billed.</source>
        <translation>ログを確認し、止まっているようなら実行を停止してください。VM への課金は続いています。</translation>
    </message>
    <message>
        <source>Tasuki cannot tell whether Drive has %1 GiB free.</source>
        <translation>Drive に %1 GiB の空きがあるか判断できません。</translation>
    </message>
    <message>
        <source>Drive reports no more than the VM&apos;s disk. Check your storage at drive.google.com.</source>
        <translation>Drive は VM のディスクを超える空きを報告しません。drive.google.com で保存容量を確認してください。</translation>
    </message>
    <message>
        <source>Colab did not say what this VM costs, so the units limit cannot be kept.</source>
        <translation>この VM の料金を Colab から取得できなかったため、ユニットの上限は適用できません。</translation>
    </message>
    <message>
        <source>The hours limit still holds.</source>
        <translation>時間の上限は引き続き有効です。</translation>
    </message>
    <message>
        <source>Waiting until %1 of the GPUs are free.</source>
        <translation>GPU が %1 個空くのを待っています。</translation>
    </message>
    <message>
        <source>In use: %2</source>
        <translation>使用中: %2</translation>
    </message>
    <message>
        <source>Earlier runs of yours left processes on the server: %1.</source>
        <translation>あなたの以前の実行のプロセスがサーバーに残っています: %1。</translation>
    </message>
    <message>
        <source>They may be holding GPUs. Other people&apos;s are never listed or ended.</source>
        <translation>GPU を占有している可能性があります。ほかの人のプロセスを表示・終了することはありません。</translation>
    </message>
    <message>
        <source>The run finished.</source>
        <translation>実行が完了しました。</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>実行を停止しました。</translation>
    </message>
    <message>
        <source>Start again to go on from the first unfinished stage.</source>
        <translation>もう一度開始すると、未完了の最初のステージから続けます。</translation>
    </message>
    <message>
        <source>Stage “%1” failed.</source>
        <translation>ステージ「%1」が失敗しました。</translation>
    </message>
    <message>
        <source>Read its log, fix the cause, and start again.</source>
        <translation>ログを確認して原因を直し、もう一度開始してください。</translation>
    </message>
    <message>
        <source>Stage “%1” is damaged, and running it again would outdate “%2”.</source>
        <translation>ステージ「%1」が破損しています。再実行すると「%2」も更新が必要になります。</translation>
    </message>
    <message>
        <source>Run from “%1”, or keep its result as it is.</source>
        <translation>「%1」から実行するか、結果をそのまま採用してください。</translation>
    </message>
    <message>
        <source>Stage “%1” cannot be kept: its output %2 does not exist.</source>
        <translation>出力 %2 がないため、ステージ「%1」の結果は採用できません。</translation>
    </message>
    <message>
        <source>Put the output there, or run the stage.</source>
        <translation>出力をその場所に置くか、ステージを実行してください。</translation>
    </message>
    <message>
        <source>The pipeline needs a GPU, and this machine has none.</source>
        <translation>このパイプラインには GPU が必要ですが、このマシンにはありません。</translation>
    </message>
    <message>
        <source>List one under gpu in [target].</source>
        <translation>[target] の gpu に指定してください。</translation>
    </message>
    <message>
        <source>The pipeline asks for GPUs (%1), and the server has %2.</source>
        <translation>パイプラインは GPU（%1）を要求していますが、サーバーの GPU は %2 個です。</translation>
    </message>
    <message>
        <source>Correct gpus, or check that nvidia-smi works there.</source>
        <translation>gpus を直すか、サーバーで nvidia-smi が動くか確認してください。</translation>
    </message>
    <message>
        <source>The pipeline needs %1 GiB of GPU memory, and this GPU has %2 GiB.</source>
        <translation>GPU メモリが %1 GiB 必要ですが、この GPU は %2 GiB です。</translation>
    </message>
    <message>
        <source>List a larger GPU, or lower vram_gib.</source>
        <translation>もっと大きな GPU を指定するか、vram_gib を下げてください。</translation>
    </message>
    <message>
        <source>The pipeline needs bf16, which this GPU lacks.</source>
        <translation>bf16 が必要ですが、この GPU は対応していません。</translation>
    </message>
    <message>
        <source>List an L4, A100 or H100, or train in fp16.</source>
        <translation>L4、A100、H100 のいずれかを指定するか、fp16 で学習してください。</translation>
    </message>
    <message>
        <source>%1 GiB of disk are needed, and there are %2 GiB.</source>
        <translation>ディスクが %1 GiB 必要ですが、%2 GiB しかありません。</translation>
    </message>
    <message>
        <source>Choose a machine with a larger disk, or use fewer files.</source>
        <translation>ディスクの大きなマシンを選ぶか、使うファイルを減らしてください。</translation>
    </message>
    <message>
        <source>%1 GiB are needed where the root is, and there are %2 GiB.</source>
        <translation>ルートの保存先に %1 GiB 必要ですが、%2 GiB しかありません。</translation>
    </message>
    <message>
        <source>Make room there. On Drive, empty the Trash too.</source>
        <translation>空きを作ってください。Drive ではゴミ箱も空にしてください。</translation>
    </message>
    <message>
        <source>%1 cannot be imported (%2).</source>
        <translation>%1 をインポートできません (%2)。</translation>
    </message>
    <message>
        <source>Install it in a per_vm stage at the start of the pipeline.</source>
        <translation>パイプラインの先頭の per_vm ステージでインストールしてください。</translation>
    </message>
    <message>
        <source>The needed command “%1” failed (%2). %3</source>
        <translation>必要なコマンド「%1」が失敗しました (%2)。%3</translation>
    </message>
    <message>
        <source>Install or build it in a per_vm stage at the start of the pipeline.</source>
        <translation>パイプラインの先頭の per_vm ステージで、インストールまたはビルドしてください。</translation>
    </message>
    <message>
        <source>The output of “%1” lacks “%2”. %3</source>
        <translation>「%1」の出力に「%2」が含まれていません。%3</translation>
    </message>
    <message>
        <source>The run reached its limit of hours or compute units, and was stopped.</source>
        <translation>時間またはコンピューティング ユニットの上限に達したため、実行を停止しました。</translation>
    </message>
    <message>
        <source>Start again for a new allowance, or raise [limits] in pipeline.toml.</source>
        <translation>もう一度開始すると上限を数え直します。pipeline.toml の [limits] を引き上げることもできます。</translation>
    </message>
    <message>
        <source>Drive takes no more writes, so the run was stopped.</source>
        <translation>Drive に書き込めなくなったため、実行を停止しました。</translation>
    </message>
    <message>
        <source>Free some space and empty Drive&apos;s Trash. If there is room, a daily limit was hit: wait up to a day.</source>
        <translation>空きを作り、Drive のゴミ箱を空にしてください。空きがある場合は 1 日あたりの上限なので、最長で 1 日お待ちください。</translation>
    </message>
    <message>
        <source>Another run is using %1.</source>
        <translation>%1 は別の実行が使用中です。</translation>
    </message>
    <message>
        <source>Wait for it or stop it, or give this pipeline another root.</source>
        <translation>終わるのを待つか停止するか、このパイプラインに別のルートを指定してください。</translation>
    </message>
    <message>
        <source>This run continues someone else&apos;s, and their results are not at %1. Nothing was run.</source>
        <translation>この実行はほかの人の続きですが、その結果が %1 にありません。何も実行していません。</translation>
    </message>
    <message>
        <source>Have them share that folder with you as an editor, and add a shortcut to it at that place in your Drive; or start fresh.</source>
        <translation>そのフォルダーを編集者として共有してもらい、ご自身の Drive の同じ場所にショートカットを追加してください。最初から実行することもできます。</translation>
    </message>
    <message>
        <source>%1 already holds files on the VM, so it cannot be made a link.</source>
        <translation>VM 上の %1 にはすでにファイルがあるため、リンクにできません。</translation>
    </message>
    <message>
        <source>Choose another path in links.</source>
        <translation>links に別のパスを指定してください。</translation>
    </message>
    <message>
        <source>%1 already holds other files with the names of the pipeline&apos;s: %2. They were left as they are, and no stage was run.</source>
        <translation>%1 には、パイプラインのファイルと同じ名前で中身の違うファイルがあります: %2。これらはそのまま残し、ステージは実行していません。</translation>
    </message>
    <message>
        <source>Rename them there. Or, to use them, copy them over those in the pipeline&apos;s folder. Then start again.</source>
        <translation>そのファイルの名前を変えてください。そちらを使いたい場合は、パイプラインのフォルダーに上書きコピーしてください。その後、もう一度開始してください。</translation>
    </message>
    <message>
        <source>A piece of the download keeps failing its checksum.</source>
        <translation>ダウンロードの一部で、チェックサムが繰り返し一致しません。</translation>
    </message>
    <message>
        <source>Start again; what has arrived is kept.</source>
        <translation>もう一度開始してください。受信済みの分は残ります。</translation>
    </message>
    <message>
        <source>The job failed before the pipeline began (%1).</source>
        <translation>パイプラインが始まる前にジョブが失敗しました（%1）。</translation>
    </message>
    <message>
        <source>Check that the image exists and has python3, and that the job&apos;s account may use the bucket.</source>
        <translation>イメージが存在して python3 を含むこと、ジョブのアカウントがバケットを使えることを確認してください。</translation>
    </message>
    <message>
        <source>The job could not read %1 from Secret Manager (%2).</source>
        <translation>ジョブが Secret Manager から %1 を読み取れませんでした（%2）。</translation>
    </message>
    <message>
        <source>Make the entry, set service_account, and give that account the Secret Accessor role.</source>
        <translation>シークレットを作成し、service_account を設定して、そのアカウントに「シークレット アクセサー」のロールを付与してください。</translation>
    </message>
    <message>
        <source>A file could not be read or written (%1).</source>
        <translation>ファイルを読み書きできませんでした (%1)。</translation>
    </message>
    <message>
        <source>Check the free space and the permissions there; on Colab, check Drive&apos;s quota. Then start again.</source>
        <translation>空き容量とアクセス権を、Colab では Drive の容量制限も確認してから、もう一度開始してください。</translation>
    </message>
    <message>
        <source>The runner met an unexpected error (%1).</source>
        <translation>ランナーで予期しないエラーが起きました (%1)。</translation>
    </message>
    <message>
        <source>Start again, and report it if it comes back.</source>
        <translation>もう一度開始し、再発する場合はご報告ください。</translation>
    </message>
    <message>
        <source>The stages finished, but Drive did not confirm that it has every file.</source>
        <translation>ステージは完了しましたが、すべてのファイルが Drive に届いたか確認できませんでした。</translation>
    </message>
    <message>
        <source>Start again: Tasuki checks the files, and repeats only what is missing.</source>
        <translation>もう一度開始してください。ファイルを確認し、足りない分だけやり直します。</translation>
    </message>
    <message>
        <source>Drive was not approved in time, so the run paused.</source>
        <translation>時間内に Drive が認可されなかったため、実行を中断しました。</translation>
    </message>
    <message>
        <source>Start again when you can approve it.</source>
        <translation>認可できるときに、もう一度開始してください。</translation>
    </message>
    <message>
        <source>The run was cut off %1 times in a row without progress, so Tasuki stopped trying.</source>
        <translation>進展がないまま %1 回続けて中断されたため、再試行をやめました。</translation>
    </message>
    <message>
        <source>Read the log, or try again later.</source>
        <translation>ログを確認するか、時間をおいてお試しください。</translation>
    </message>
    <message>
        <source>Colab refused this GPU for your account: %1.</source>
        <translation>このアカウントでは次の GPU を借りられません: %1。</translation>
    </message>
    <message>
        <source>Check your plan and compute units, or list another GPU in pipeline.toml.</source>
        <translation>プランとコンピューティング ユニットを確認するか、pipeline.toml に別の GPU を挙げてください。</translation>
    </message>
    <message>
        <source>Colab had no VM to give.</source>
        <translation>Colab に空いている VM がありませんでした。</translation>
    </message>
    <message>
        <source>End sessions that you do not need, list another GPU, or try again later.</source>
        <translation>不要なセッションを終了するか、別の GPU を挙げるか、時間をおいてお試しください。</translation>
    </message>
    <message>
        <source>No VM could be rented (%1).</source>
        <translation>VM を借りられませんでした (%1)。</translation>
    </message>
    <message>
        <source>Check the connection and the free disk space, and start again.</source>
        <translation>接続とディスクの空きを確認して、もう一度開始してください。</translation>
    </message>
    <message>
        <source>Colab cannot be reached (%1).</source>
        <translation>Colab に接続できません (%1)。</translation>
    </message>
    <message>
        <source>Check the connection, and start again. Nothing was rented.</source>
        <translation>接続を確認して、もう一度開始してください。VM は借りていません。</translation>
    </message>
    <message>
        <source>Drive could not be mounted (%1).</source>
        <translation>Drive をマウントできませんでした (%1)。</translation>
    </message>
    <message>
        <source>Start again. On Google&apos;s page, allow everything that it asks for.</source>
        <translation>もう一度開始し、Google のページで求められる項目をすべて許可してください。</translation>
    </message>
    <message>
        <source>The pipeline could not be sent to the VM (%1).</source>
        <translation>パイプラインを VM に送れませんでした (%1)。</translation>
    </message>
    <message>
        <source>Check the connection, and start again.</source>
        <translation>接続を確認して、もう一度開始してください。</translation>
    </message>
    <message>
        <source>The colab CLI gave a link that is not Google&apos;s sign-in page (%1), so it was not opened.</source>
        <translation>colab CLI が示したリンクは Google のログインページではない (%1) ため、開きませんでした。</translation>
    </message>
    <message>
        <source>Reinstall the CLI, and check its OAuth client configuration.</source>
        <translation>CLI を入れ直し、OAuth クライアントの設定を確認してください。</translation>
    </message>
    <message>
        <source>Google needs a person&apos;s approval, and standard input is closed.</source>
        <translation>Google の認可には人の操作が必要ですが、標準入力が閉じています。</translation>
    </message>
    <message>
        <source>Run this in a terminal, or open the pipeline in the window.</source>
        <translation>ターミナルで実行するか、パイプラインをウィンドウで開いてください。</translation>
    </message>
    <message>
        <source>The VM cannot be reached, so it may still be running.</source>
        <translation>VM に接続できないため、まだ動いている可能性があります。</translation>
    </message>
    <message>
        <source>Stop it again when the connection is back, or end it in Colab, under Runtime &gt; Manage sessions.</source>
        <translation>接続が戻ったらもう一度停止するか、Colab の [ランタイム] &gt; [セッションの管理] から終了してください。</translation>
    </message>
    <message>
        <source>This run is already under way, with another choice of stages.</source>
        <translation>この実行は、別のステージ指定ですでに進行中です。</translation>
    </message>
    <message>
        <source>Attach to it by leaving out the choice, or stop it first.</source>
        <translation>指定を外して接続するか、先に停止してください。</translation>
    </message>
    <message>
        <source>%1, cell %2, line %3</source>
        <translation>%1 セル %2 の %3 行目</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…ほか %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>This run is under way, so there is no Start to plan.</source>
        <translation>この実行は進行中のため、開始の計画はありません。</translation>
    </message>
    <message>
        <source>See how far it is with “status”, or stop it first.</source>
        <translation>「status」で進み具合を確認するか、先に停止してください。</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>“%1” is not a command. Did you mean “%2”?</source>
        <translation>「%1」というコマンドはありません。「%2」のことでしょうか。</translation>
    </message>
    <message>
        <source>“%1” does not take --%2.</source>
        <translation>「%1」では --%2 を使えません。</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 には値が必要です。</translation>
    </message>
    <message>
        <source>Give either one --from or one --only.</source>
        <translation>--from と --only は、どちらか一方を 1 回だけ指定してください。</translation>
    </message>
    <message>
        <source>--lang takes en or ja.</source>
        <translation>--lang には en か ja を指定します。</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>コマンドが指定されていません。</translation>
    </message>
    <message>
        <source>Check the pipeline. Rents nothing.</source>
        <translation>パイプラインを検査します。VM は借りません。</translation>
    </message>
    <message>
        <source>Run it, or attach to it if it is running. Ctrl-C stops it.</source>
        <translation>実行します。実行中ならそこに接続します。Ctrl-C で停止します。</translation>
    </message>
    <message>
        <source>Show each stage&apos;s state. Rents nothing.</source>
        <translation>各ステージの状態を表示します。VM は借りません。</translation>
    </message>
    <message>
        <source>Stop the stage, flush Drive and release the VM.</source>
        <translation>ステージを止め、Drive に書き出してから VM を解放します。</translation>
    </message>
    <message>
        <source>Where results and markers go, instead of the manifest&apos;s root.</source>
        <translation>結果とマーカーの保存先。マニフェストより優先します。</translation>
    </message>
    <message>
        <source>Run this stage and all after it, even if done.</source>
        <translation>完了済みでも、このステージ以降をすべて実行します。</translation>
    </message>
    <message>
        <source>Run just this stage, even if done.</source>
        <translation>完了済みでも、このステージだけを実行します。</translation>
    </message>
    <message>
        <source>Accept an outdated, damaged or failed stage as done.</source>
        <translation>要更新・破損・失敗のステージを完了として扱います。</translation>
    </message>
    <message>
        <source>Release a VM that a lost answer may have left.</source>
        <translation>応答が失われて残った可能性のある VM を解放します。</translation>
    </message>
    <message>
        <source>Leave such a VM alone: it is not this run&apos;s.</source>
        <translation>その VM はこの実行のものではないので、そのままにします。</translation>
    </message>
    <message>
        <source>Print JSON only.</source>
        <translation>JSON だけを出力します。</translation>
    </message>
    <message>
        <source>The language of messages.</source>
        <translation>メッセージの言語です。</translation>
    </message>
    <message>
        <source>Usage: tasuki-cli COMMAND PATH [OPTIONS]</source>
        <translation>使い方: tasuki-cli コマンド PATH [オプション]</translation>
    </message>
    <message>
        <source>PATH is a manifest or a folder. N is a stage&apos;s number or id.</source>
        <translation>PATH はマニフェストかフォルダー、N はステージの番号か id です。</translation>
    </message>
    <message>
        <source>Continue a forced or changed stage from its checkpoints.</source>
        <translation>強制実行や変更のあるステージも、チェックポイントから続けます。</translation>
    </message>
    <message>
        <source>“%1” takes one path.</source>
        <translation>「%1」にはパスを 1 つ指定してください。</translation>
    </message>
    <message>
        <source>“%1” needs -o and where to write.</source>
        <translation>「%1」には -o で出力先を指定してください。</translation>
    </message>
    <message>
        <source>Give either --fresh or --continue.</source>
        <translation>--fresh と --continue はどちらか一方だけ指定してください。</translation>
    </message>
    <message>
        <source>Make a pipeline from a notebook, scripts or a zip.</source>
        <translation>ノートブック、スクリプト、zip からパイプラインを作ります。</translation>
    </message>
    <message>
        <source>Pack the pipeline for someone else to run.</source>
        <translation>ほかの人が実行できるようにパイプラインをまとめます。</translation>
    </message>
    <message>
        <source>Check such a package.</source>
        <translation>引き継ぎパッケージを検証します。</translation>
    </message>
    <message>
        <source>Use rehearsal_args, in a separate root.</source>
        <translation>rehearsal_args を使い、別のルートで実行します。</translation>
    </message>
    <message>
        <source>Whether a handoff begins anew or needs the sender&apos;s results.</source>
        <translation>引き継ぎを最初から始めるか、送り主の結果から続けるかを指定します。</translation>
    </message>
    <message>
        <source>A note for the recipient.</source>
        <translation>受け取る人へのメモです。</translation>
    </message>
    <message>
        <source>Stop the run before exporting it.</source>
        <translation>書き出す前に実行を停止します。</translation>
    </message>
    <message>
        <source>Check this PC&apos;s set-up, and say how to mend it.</source>
        <translation>この PC の設定を確認し、直し方を表示します。</translation>
    </message>
    <message>
        <source>Let doctor install or upgrade the colab CLI.</source>
        <translation>doctor で colab CLI をインストールまたは更新します。</translation>
    </message>
    <message>
        <source>Let doctor choose this WSL distribution.</source>
        <translation>doctor で使う WSL ディストリビューションを選びます。</translation>
    </message>
    <message>
        <source>Let doctor save a diagnostic report.</source>
        <translation>doctor で診断レポートを保存します。</translation>
    </message>
    <message>
        <source>Read a training log or a trainer_state.json.</source>
        <translation>学習ログまたは trainer_state.json を読み取ります。</translation>
    </message>
    <message>
        <source>Copy the results to this PC; --path NAME chooses which.</source>
        <translation>結果をこの PC にコピーします。--path NAME で対象を選べます。</translation>
    </message>
    <message>
        <source>colab, local, ssh or vertex, instead of the manifest&apos;s.</source>
        <translation>マニフェストの指定の代わりに colab、local、ssh、vertex を使います。</translation>
    </message>
    <message>
        <source>Show what a run would do, with the same options. Rents nothing.</source>
        <translation>同じオプションで実行した場合の動作を表示します。VM は借りません。</translation>
    </message>
</context>
<context>
    <name>PlanCommand</name>
    <message>
        <source>These are moved to .tasuki/aside there: %1</source>
        <translation>次のものは保存先の .tasuki/aside に退避します: %1</translation>
    </message>
</context>
<context>
    <name>ProposalText</name>
    <message>
        <source>The script&apos;s arguments. A default is often just a smoke test, so check them:</source>
        <translation>スクリプトの引数です。既定値は動作確認用のことが多いため、確認してください:</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1（既定値: %2）</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1（必須）</translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message>
        <source>Error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 is ready: %n stage(s).</source>
        <translation>
            <numerusform>%1 は実行できます (%n ステージ)。</numerusform>
        </translation>
    </message>
    <message>
        <source>This PC has not seen this root yet; a run checks it first.</source>
        <translation>この PC はまだこのルートを確認していません。実行時に最初に確認します。</translation>
    </message>
    <message>
        <source>As last confirmed at %1.</source>
        <translation>%1 に確認した時点の状態です。</translation>
    </message>
    <message>
        <source>The VM %1 has not been released.</source>
        <translation>VM %1 はまだ解放されていません。</translation>
    </message>
    <message>
        <source>Results go to %1</source>
        <translation>結果の保存先: %1</translation>
    </message>
</context>
<context>
    <name>RunPresenter</name>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止しています…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再検査</translation>
    </message>
    <message>
        <source>Enter secrets…</source>
        <translation>シークレットを入力…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Start from stage %1</source>
        <translation>ステージ %1 から開始</translation>
    </message>
    <message>
        <source>Start stage %1 only</source>
        <translation>ステージ %1 だけ開始</translation>
    </message>
    <message>
        <source>Start fresh</source>
        <translation>最初から開始</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>もう一度開始</translation>
    </message>
    <message>
        <source>Rent a VM to check the files</source>
        <translation>VM を借りてファイルを確認</translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation>ログイン</translation>
    </message>
    <message>
        <source>VM</source>
        <translation>VM</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Drive</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>検査</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>解放</translation>
    </message>
    <message>
        <source>~%1 units</source>
        <translation>約 %1 ユニット</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>対応が必要</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>Cannot start</source>
        <translation>開始できません</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止済み</translation>
    </message>
    <message>
        <source>Stopping the stage…</source>
        <translation>ステージを停止しています…</translation>
    </message>
    <message>
        <source>Checking the colab CLI and its sign-in…</source>
        <translation>colab CLI とログイン状態を確認しています…</translation>
    </message>
    <message>
        <source>Checking the sign-in…</source>
        <translation>ログインを確認しています…</translation>
    </message>
    <message>
        <source>Renting a VM…</source>
        <translation>VM を借りています…</translation>
    </message>
    <message>
        <source>Mounting Drive…</source>
        <translation>Drive をマウントしています…</translation>
    </message>
    <message>
        <source>Sending the pipeline and checking its markers…</source>
        <translation>パイプラインを送り、マーカーを確認しています…</translation>
    </message>
    <message>
        <source>Releasing the VM…</source>
        <translation>VM を解放しています…</translation>
    </message>
    <message>
        <source>Running the stages…</source>
        <translation>ステージを実行しています…</translation>
    </message>
    <message>
        <source>Running stage %1 of %2: %3</source>
        <translation>ステージ %1/%2 を実行中: %3</translation>
    </message>
    <message>
        <source>Open in the console</source>
        <translation>コンソールで開く</translation>
    </message>
    <message>
        <source>End them</source>
        <translation>終了させる</translation>
    </message>
    <message>
        <source>Stop that VM</source>
        <translation>その VM を停止</translation>
    </message>
    <message>
        <source>It is not this run&apos;s</source>
        <translation>この実行のものではない</translation>
    </message>
    <message>
        <source>Reading the pipeline…</source>
        <translation>パイプラインを読み込んでいます…</translation>
    </message>
    <message>
        <source>This pipeline cannot start yet.</source>
        <translation>このパイプラインはまだ開始できません。</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>This was handed to you, to continue from the sender&apos;s results. The guide says how to get them.</source>
        <translation>引き継がれたジョブです。送り主の結果から続けます。受け取り方は手順書にあります。</translation>
    </message>
    <message>
        <source>This was handed to you. Nothing runs until you press Start.</source>
        <translation>引き継がれたジョブです。「開始」を押すまで何も実行されません。</translation>
    </message>
    <message>
        <source>Open the guide</source>
        <translation>手順書を開く</translation>
    </message>
    <message>
        <source>The results are in %1</source>
        <translation>結果の場所: %1</translation>
    </message>
    <message>
        <source>Start fresh instead</source>
        <translation>最初から実行する</translation>
    </message>
    <message>
        <source>Release the VM now</source>
        <translation>今すぐ VM を解放</translation>
    </message>
    <message numerus="yes">
        <source>Start runs %1 of %n stage(s).</source>
        <translation>
            <numerusform>開始すると、%n ステージのうち %1 個を実行します。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing left to run.</source>
        <translation>実行が必要なステージはありません。</translation>
    </message>
    <message>
        <source>no GPU</source>
        <translation>GPU なし</translation>
    </message>
    <message numerus="yes">
        <source>Start rents a VM (%2) and runs %1 of %n stage(s).</source>
        <translation>
            <numerusform>開始すると VM (%2) を借り、%n ステージのうち %1 個を実行します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stages that are already finished there are found and skipped.</source>
        <translation>実行先で完了済みのステージが見つかれば、スキップします。</translation>
    </message>
    <message>
        <source>States are as last confirmed at %1, and are checked again first.</source>
        <translation>状態は %1 に確認した時点のもので、実行前に再確認します。</translation>
    </message>
    <message>
        <source>Results go to %1</source>
        <translation>結果の保存先: %1</translation>
    </message>
    <message>
        <source>Undo my choice</source>
        <translation>選択を取り消す</translation>
    </message>
    <message>
        <source>Another Tasuki is following this run; answer it there.</source>
        <translation>この実行は別の Tasuki が見守っています。応答はそちらで行ってください。</translation>
    </message>
    <message>
        <source>Release without saving</source>
        <translation>保存せずに解放</translation>
    </message>
    <message>
        <source>Keep this PC on: Colab reclaims a VM that nobody is connected to.</source>
        <translation>この PC はつけたままにしてください。接続のない VM は Colab に回収されます。</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>ログインしています…</translation>
    </message>
    <message>
        <source>Approve Drive to go on.</source>
        <translation>続けるには Drive を認可してください。</translation>
    </message>
    <message>
        <source>Google asks once for each new VM.</source>
        <translation>新しい VM ごとに 1 回、Google の認可が必要です。</translation>
    </message>
    <message>
        <source>Sign the colab CLI in to Google.</source>
        <translation>colab CLI で Google にログインしてください。</translation>
    </message>
    <message>
        <source>Google&apos;s page calls it the Google Cloud SDK. Tick every box.</source>
        <translation>Google のページには Google Cloud SDK と表示されます。すべての項目にチェックを入れてください。</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>ログイン</translation>
    </message>
    <message>
        <source>Authorise Drive</source>
        <translation>Drive を認可</translation>
    </message>
    <message>
        <source>The session dropped at %1.</source>
        <translation>%1 にセッションが切れました。</translation>
    </message>
    <message>
        <source>If nobody answers, the VM is released in %1.</source>
        <translation>操作がなければ、あと %1 で VM を解放します。</translation>
    </message>
    <message>
        <source>Show the line</source>
        <translation>該当行を表示</translation>
    </message>
    <message>
        <source>Retry with high RAM</source>
        <translation>ハイメモリで再試行</translation>
    </message>
    <message>
        <source>Retry on %1</source>
        <translation>%1 で再試行</translation>
    </message>
    <message>
        <source>Saving everything to %1…</source>
        <translation>すべてを %1 に保存しています…</translation>
    </message>
</context>
<context>
    <name>RunText</name>
    <message>
        <source>%1 (download)</source>
        <translation>%1（ダウンロード）</translation>
    </message>
    <message>
        <source>%1 (rehearsal)</source>
        <translation>%1（リハーサル）</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>要更新</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>この PC</translation>
    </message>
    <message>
        <source>SSH server</source>
        <translation>SSH サーバー</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>採用</translation>
    </message>
    <message>
        <source>Ask you</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>uploading</source>
        <translation>アップロード中</translation>
    </message>
    <message>
        <source>unconfirmed</source>
        <translation>保存は未確認</translation>
    </message>
    <message>
        <source>It resumes from checkpoint %1.</source>
        <translation>チェックポイント %1 から再開します。</translation>
    </message>
    <message>
        <source>It starts fresh; checkpoint %1 is moved aside.</source>
        <translation>最初からやり直し、チェックポイント %1 は退避します。</translation>
    </message>
    <message>
        <source>Finished stages and checkpoints are saved, and the run goes on from them.</source>
        <translation>完了したステージとチェックポイントは保存されており、そこから続けます。</translation>
    </message>
    <message>
        <source>No stage has finished yet.</source>
        <translation>完了したステージはまだありません。</translation>
    </message>
    <message>
        <source>Stage %1 restarts from the beginning.</source>
        <translation>ステージ %1 は最初からやり直します。</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>%1 に保存済み</translation>
    </message>
    <message>
        <source>Stage %1 is safe on %2.</source>
        <translation>ステージ %1 は %2 に保存済みです。</translation>
    </message>
    <message>
        <source>Stages %1 are safe on %2.</source>
        <translation>ステージ %1 は %2 に保存済みです。</translation>
    </message>
    <message>
        <source>Finished, but not confirmed on %2: stage %1. What is missing will run again.</source>
        <translation>ステージ %1 は完了しましたが、%2 への保存は未確認です。欠けていればやり直します。</translation>
    </message>
    <message>
        <source>Stage %1 fetches only what is not on %2.</source>
        <translation>ステージ %1 は %2 にない分だけを取得します。</translation>
    </message>
    <message>
        <source>Stage %1 resumes from checkpoint %3, which is on %2, or a later one.</source>
        <translation>ステージ %1 は、%2 に保存済みのチェックポイント %3 かそれ以降から再開します。</translation>
    </message>
    <message>
        <source>Stage %1 resumes from checkpoint %3 if that reached %2, else from earlier.</source>
        <translation>ステージ %1 は、%2 に届いていればチェックポイント %3 から、なければそれ以前から再開します。</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>To continue, the recipient also needs the folder %1.</source>
        <translation>続きから実行するには、フォルダー %1 も相手に渡す必要があります。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
</context>
<context>
    <name>tasuki::ChartsPage</name>
    <message>
        <source>step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>resumed</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>This stage&apos;s log shows no loss.</source>
        <translation>このステージのログに損失は見つかりません。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学習率</translation>
    </message>
</context>
<context>
    <name>tasuki::ConsentPanel</name>
    <message>
        <source>Expired; you can still finish</source>
        <translation>期限切れ (このまま続けられます)</translation>
    </message>
    <message>
        <source>Show the stages</source>
        <translation>ステージを表示</translation>
    </message>
    <message>
        <source>The link expires in %1</source>
        <translation>リンクの期限まで %1</translation>
    </message>
</context>
<context>
    <name>tasuki::FilesPage</name>
    <message>
        <source>Folders</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル数</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Tasuki&apos;s markers and logs</source>
        <translation>Tasuki のマーカーとログ</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>%1 時点</translation>
    </message>
    <message>
        <source>Last seen at %1</source>
        <translation>最終確認 %1</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>空き %1</translation>
    </message>
    <message>
        <source>free space unknown</source>
        <translation>空き容量は不明</translation>
    </message>
    <message>
        <source>too many files to count them all</source>
        <translation>ファイルが多いため一部のみ集計</translation>
    </message>
    <message>
        <source>The results are listed here once a run has begun.</source>
        <translation>実行を開始すると、結果がここに表示されます。</translation>
    </message>
    <message>
        <source>Download results…</source>
        <translation>結果をダウンロード…</translation>
    </message>
    <message>
        <source>Copies the ticked entries to this PC.</source>
        <translation>チェックした項目をこの PC にコピーします。</translation>
    </message>
    <message numerus="yes">
        <source>%n shard(s), %1</source>
        <translation>
            <numerusform>シャード %n 個（%1）</numerusform>
        </translation>
    </message>
    <message>
        <source>an adapter</source>
        <translation>アダプター</translation>
    </message>
    <message numerus="yes">
        <source>%n checkpoint(s), up to %1</source>
        <translation>
            <numerusform>チェックポイント %n 個（最新 %1）</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose where the results go</source>
        <translation>結果の保存先を選択</translation>
    </message>
</context>
<context>
    <name>tasuki::GooglePage</name>
    <message>
        <source>%1  ·  choose the account %2</source>
        <translation>%1  ·  アカウントは %2 を選んでください</translation>
    </message>
    <message>
        <source>Open in my browser</source>
        <translation>いつものブラウザーで開く</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>Code from Google&apos;s page</source>
        <translation>Google のページのコード</translation>
    </message>
    <message>
        <source>Use this code</source>
        <translation>このコードを使う</translation>
    </message>
    <message>
        <source>I have approved</source>
        <translation>認可しました</translation>
    </message>
    <message>
        <source>Google&apos;s page was opened in your browser.</source>
        <translation>いつものブラウザーで Google のページを開きました。</translation>
    </message>
    <message>
        <source>Google refused the built-in browser, so the page was opened in yours. Tasuki will use your browser from now on.</source>
        <translation>Google が内蔵ブラウザーを拒否したため、いつものブラウザーでページを開きました。今後もそちらを使います。</translation>
    </message>
    <message>
        <source>The built-in browser stopped twice, so the page was opened in yours.</source>
        <translation>内蔵ブラウザーが 2 回停止したため、いつものブラウザーでページを開きました。</translation>
    </message>
    <message>
        <source>Sign in there, then paste the code below.</source>
        <translation>そちらでログインし、コードを下に貼り付けてください。</translation>
    </message>
    <message>
        <source>Approve it there, then press “I have approved”.</source>
        <translation>そちらで認可してから「認可しました」を押してください。</translation>
    </message>
</context>
<context>
    <name>tasuki::HandoffDialog</name>
    <message>
        <source>Hand off</source>
        <translation>引き継ぎ</translation>
    </message>
    <message>
        <source>One zip with the pipeline and a guide in Japanese and English. It runs with or without Tasuki, and holds none of your secrets.</source>
        <translation>パイプラインと日本語・英語の手順書を 1 つの zip にまとめます。Tasuki がなくても実行でき、あなたのシークレットは含まれません。</translation>
    </message>
    <message>
        <source>A note for the recipient</source>
        <translation>受け取る人へのメモ</translation>
    </message>
    <message>
        <source>Should they start fresh or continue?</source>
        <translation>最初から始めてもらいますか、続きからにしますか？</translation>
    </message>
    <message>
        <source>Start fresh, from the first stage</source>
        <translation>最初のステージから始める</translation>
    </message>
    <message>
        <source>Continue from my results</source>
        <translation>自分の結果の続きから始める</translation>
    </message>
    <message>
        <source>Stop my run first. Two people cannot write to one root.</source>
        <translation>先に自分の実行を停止する（1 つのルートに 2 人は書き込めません）</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Write the zip</source>
        <translation>zip を書き出す</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Waiting for the run to come to rest…</source>
        <translation>実行の停止を待っています…</translation>
    </message>
    <message>
        <source>Writing the zip and checking it…</source>
        <translation>zip を書き出して検証しています…</translation>
    </message>
    <message>
        <source>The zip is written and verified.</source>
        <translation>zip を書き出し、検証しました。</translation>
    </message>
    <message>
        <source>No zip was written.</source>
        <translation>zip は書き出していません。</translation>
    </message>
</context>
<context>
    <name>tasuki::LogPage</name>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存しました</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>%1 回目</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Next error</source>
        <translation>次のエラー</translation>
    </message>
    <message>
        <source>Open in W&amp;&amp;B</source>
        <translation>W&amp;&amp;B で開く</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>ログを保存…</translation>
    </message>
</context>
<context>
    <name>tasuki::LogView</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>The selected stage&apos;s output appears here.</source>
        <translation>選択したステージの出力がここに表示されます。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
</context>
<context>
    <name>tasuki::MachinePage</name>
    <message>
        <source>Measurements</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV に書き出す…</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分</translation>
    </message>
    <message>
        <source>Measured every 5 seconds while the stage runs.</source>
        <translation>ステージの実行中、5 秒ごとに測定します。</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存しました</translation>
    </message>
</context>
<context>
    <name>tasuki::MainMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open a pipeline folder…</source>
        <translation>パイプラインのフォルダーを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Try the &amp;sample</source>
        <translation>サンプルを試す(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Remove this run from the list</source>
        <translation>この実行を一覧から外す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>オプション(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Forget the built-in browser&apos;s sign-in</source>
        <translation>内蔵ブラウザーのログインを消去(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Language / 言語</source>
        <translation>言語 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>&amp;Colab sessions…</source>
        <translation>Colab のセッション(&amp;C)…</translation>
    </message>
    <message>
        <source>This pipeline&apos;s &amp;secrets…</source>
        <translation>このパイプラインのシークレット(&amp;S)…</translation>
    </message>
    <message>
        <source>Call me by &amp;webhook…</source>
        <translation>Webhook で呼び出す(&amp;W)…</translation>
    </message>
    <message>
        <source>Open a notebook or &amp;zip…</source>
        <translation>ノートブックまたは zip を開く(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;New from a template</source>
        <translation>テンプレートから新規作成(&amp;N)</translation>
    </message>
    <message>
        <source>LoRA fine-tune on Colab…</source>
        <translation>Colab での LoRA ファインチューニング…</translation>
    </message>
    <message>
        <source>Three small scripts…</source>
        <translation>3 つの小さなスクリプト…</translation>
    </message>
    <message>
        <source>S&amp;ettings…</source>
        <translation>設定(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Set-up assistant…</source>
        <translation>セットアップ アシスタント(&amp;S)…</translation>
    </message>
    <message>
        <source>Save a diagnostic &amp;report…</source>
        <translation>診断レポートを保存(&amp;R)…</translation>
    </message>
    <message>
        <source>Train a repository on Vertex AI…</source>
        <translation>Vertex AI でリポジトリを学習…</translation>
    </message>
</context>
<context>
    <name>tasuki::MainWindow</name>
    <message>
        <source>The language: en or ja.</source>
        <translation>言語 (en または ja) です。</translation>
    </message>
    <message>
        <source>Open the sample.</source>
        <translation>サンプルを開きます。</translation>
    </message>
    <message>
        <source>The built-in browser has forgotten your sign-in.</source>
        <translation>内蔵ブラウザーのログインを消去しました。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行一覧</translation>
    </message>
    <message>
        <source>Colab is a stand-in on this PC: nothing reaches Google.</source>
        <translation>Colab はこの PC 上の代替環境です。Google には接続しません。</translation>
    </message>
    <message>
        <source>A folder, manifest, notebook or zip to open.</source>
        <translation>開くフォルダー、マニフェスト、ノートブック、または zip。</translation>
    </message>
    <message>
        <source>Open or new</source>
        <translation>開く・新規作成</translation>
    </message>
</context>
<context>
    <name>tasuki::NeedsForm</name>
    <message>
        <source>Stop after (hours)</source>
        <translation>時間の上限（時間）</translation>
    </message>
    <message>
        <source>Stop after (compute units)</source>
        <translation>ユニットの上限</translation>
    </message>
    <message>
        <source>GPU memory needed (GiB)</source>
        <translation>必要な GPU メモリ (GiB)</translation>
    </message>
    <message>
        <source>Disk needed (GiB)</source>
        <translation>必要なディスク (GiB)</translation>
    </message>
    <message>
        <source>Drive space needed (GiB)</source>
        <translation>必要な Drive 容量 (GiB)</translation>
    </message>
    <message>
        <source>The GPU must support bf16</source>
        <translation>bf16 対応の GPU が必要</translation>
    </message>
    <message>
        <source>Python modules needed</source>
        <translation>必要な Python モジュール</translation>
    </message>
    <message>
        <source>Commands that must work</source>
        <translation>動作が必要なコマンド</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Its output contains</source>
        <translation>出力に含まれる文字列</translation>
    </message>
    <message>
        <source>Advice if not</source>
        <translation>満たさないときの案内</translation>
    </message>
</context>
<context>
    <name>tasuki::PipelineEditor</name>
    <message>
        <source>Review the import</source>
        <translation>取り込み内容の確認</translation>
    </message>
    <message>
        <source>Edit the pipeline</source>
        <translation>パイプラインの編集</translation>
    </message>
    <message>
        <source>This is what Tasuki made of your files. Go through each stage, above all its arguments, and save.</source>
        <translation>ファイルから作成したパイプラインです。各ステージ、特に引数を確認してから保存してください。</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Needs and limits</source>
        <translation>要件と上限</translation>
    </message>
    <message>
        <source>Secrets and variables</source>
        <translation>シークレットと変数</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>チェック結果</translation>
    </message>
    <message>
        <source>The check finds nothing wrong.</source>
        <translation>チェックで問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Load the changed file</source>
        <translation>変更されたファイルを読み込む</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>このまま保存</translation>
    </message>
    <message>
        <source>Discard my changes</source>
        <translation>変更を破棄</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Saving anyway keeps a copy in %1.</source>
        <translation>このまま保存すると、元のファイルのコピーを %1 に残します。</translation>
    </message>
    <message>
        <source>The manifest has been changed on disk since it was opened here.</source>
        <translation>ここで開いた後に、ディスク上のマニフェストが変更されています。</translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s) would be lost, such as “%1”.</source>
        <translation>
            <numerusform>「%1」など %n 件のコメントが失われます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your changes are not saved.</source>
        <translation>変更は保存されていません。</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>ステージ %1</translation>
    </message>
</context>
<context>
    <name>tasuki::PipelineOpener</name>
    <message>
        <source>Open a pipeline folder</source>
        <translation>パイプラインのフォルダーを開く</translation>
    </message>
    <message>
        <source>Open a notebook or a handoff zip</source>
        <translation>ノートブックまたは引き継ぎの zip を開く</translation>
    </message>
    <message>
        <source>Choose where the new pipeline&apos;s folder goes</source>
        <translation>新しいパイプラインのフォルダーを作る場所</translation>
    </message>
    <message>
        <source>The pipeline could not be made.</source>
        <translation>パイプラインを作成できませんでした。</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>%1 を取り込んでいます…</translation>
    </message>
    <message>
        <source>Imported into %1</source>
        <translation>%1 に取り込みました</translation>
    </message>
    <message>
        <source>It could not be imported.</source>
        <translation>取り込めませんでした。</translation>
    </message>
    <message>
        <source>The package has changed since it was exported.</source>
        <translation>パッケージは書き出し後に変更されています。</translation>
    </message>
</context>
<context>
    <name>tasuki::QuitDialog</name>
    <message>
        <source>Quit Tasuki</source>
        <translation>Tasuki の終了</translation>
    </message>
    <message>
        <source>A run is still going.</source>
        <translation>進行中の実行があります。</translation>
    </message>
    <message>
        <source>If you leave it, the stage goes on and the VM stays billed, but Colab may reclaim it within minutes. Open Tasuki again to pick the run up.</source>
        <translation>そのままにすると、ステージは続き VM への課金も続きますが、数分で Colab に回収されることがあります。Tasuki をもう一度開くと再開できます。</translation>
    </message>
    <message>
        <source>Stop it, then quit</source>
        <translation>停止してから終了</translation>
    </message>
    <message>
        <source>Leave it running</source>
        <translation>そのまま終了</translation>
    </message>
    <message>
        <source>Do not quit</source>
        <translation>終了しない</translation>
    </message>
</context>
<context>
    <name>tasuki::RunHeader</name>
    <message>
        <source>Where to run</source>
        <translation>実行先</translation>
    </message>
</context>
<context>
    <name>tasuki::RunList</name>
    <message>
        <source>Runs</source>
        <translation>実行一覧</translation>
    </message>
</context>
<context>
    <name>tasuki::RunNotifier</name>
    <message>
        <source>%1 needs you</source>
        <translation>%1: 対応が必要です</translation>
    </message>
    <message>
        <source>Sign the colab CLI in to Google.</source>
        <translation>colab CLI で Google にログインしてください。</translation>
    </message>
    <message>
        <source>Approve Drive for a new VM to go on.</source>
        <translation>続けるには、新しい VM のために Drive を認可してください。</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1: 失敗しました</translation>
    </message>
    <message>
        <source>%1 finished</source>
        <translation>%1: 完了しました</translation>
    </message>
</context>
<context>
    <name>tasuki::RunPage</name>
    <message>
        <source>Steps</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>リハーサル</translation>
    </message>
    <message>
        <source>Sets up a short trial with the stages&apos; rehearsal arguments, in a separate root.</source>
        <translation>各ステージのリハーサル用引数を使い、別のルートで短い試行を準備します。</translation>
    </message>
    <message>
        <source>Hand off…</source>
        <translation>引き継ぎ…</translation>
    </message>
</context>
<context>
    <name>tasuki::SecretsDialog</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Stored. Type here to replace it.</source>
        <translation>保存済みです。置き換えるにはここに入力します。</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>Stages get these as environment variables. They are kept in this PC&apos;s keychain, never written to Drive, and masked in logs.</source>
        <translation>ステージには環境変数として渡します。この PC のキーチェーンに保管し、Drive には書き込まず、ログでは伏せ字にします。</translation>
    </message>
</context>
<context>
    <name>tasuki::SessionsDialog</name>
    <message>
        <source>Colab sessions</source>
        <translation>Colab のセッション</translation>
    </message>
    <message numerus="yes">
        <source>%n VM(s) running.</source>
        <translation>
            <numerusform>%n 台の VM が動いています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking Colab…</source>
        <translation>Colab に問い合わせています…</translation>
    </message>
    <message>
        <source>Balance: %1 compute units, going down by %2 an hour.</source>
        <translation>残高は %1 コンピューティング ユニットで、1 時間に %2 ずつ減っています。</translation>
    </message>
    <message>
        <source>VM</source>
        <translation>VM</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>ハードウェア</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>使用元</translation>
    </message>
    <message>
        <source>A notebook, or another PC</source>
        <translation>ノートブックまたは別の PC</translation>
    </message>
    <message>
        <source>Another run of this PC</source>
        <translation>この PC の別の実行</translation>
    </message>
    <message>
        <source>Tasuki cannot save this VM&apos;s work: whatever is not on Drive is lost.</source>
        <translation>この VM の作業は Tasuki では保存できません。Drive にないものは失われます。</translation>
    </message>
    <message>
        <source>Yes, stop it</source>
        <translation>はい、停止します</translation>
    </message>
    <message>
        <source>Stop this VM</source>
        <translation>この VM を停止</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Stopping %1…</source>
        <translation>%1 を停止しています…</translation>
    </message>
</context>
<context>
    <name>tasuki::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>A run that is under way keeps the settings that it started with.</source>
        <translation>実行中のジョブは、開始時の設定のまま続きます。</translation>
    </message>
</context>
<context>
    <name>tasuki::SettingsForm</name>
    <message>
        <source>Language / 言語</source>
        <translation>言語 / Language</translation>
    </message>
    <message>
        <source>The colab CLI&apos;s path in Linux</source>
        <translation>colab CLI のパス（Linux 側）</translation>
    </message>
    <message>
        <source>Open Google&apos;s pages in my browser</source>
        <translation>Google のページを普段のブラウザーで開く</translation>
    </message>
    <message>
        <source>Keep a VM waiting for me (minutes)</source>
        <translation>応答を待つ間 VM を残す時間（分）</translation>
    </message>
    <message>
        <source>Warn of an idle GPU after (minutes)</source>
        <translation>GPU の停滞を警告するまでの時間（分）</translation>
    </message>
    <message>
        <source>Call me by webhook</source>
        <translation>Webhook での通知</translation>
    </message>
    <message>
        <source>The pipelines&apos; secrets</source>
        <translation>パイプラインのシークレット</translation>
    </message>
    <message>
        <source>Linux distribution</source>
        <translation>Linux ディストリビューション</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Set the address…</source>
        <translation>アドレスを設定…</translation>
    </message>
    <message>
        <source>Enter or forget…</source>
        <translation>入力・削除…</translation>
    </message>
</context>
<context>
    <name>tasuki::SetupDialog</name>
    <message>
        <source>Set-up assistant</source>
        <translation>セットアップ アシスタント</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>Install colab CLI %1</source>
        <translation>colab CLI %1 をインストール</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>ログイン</translation>
    </message>
    <message>
        <source>The installer&apos;s output</source>
        <translation>インストーラーの出力</translation>
    </message>
    <message>
        <source>Save a diagnostic report…</source>
        <translation>診断レポートを保存…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再検査</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Saved %1, with tokens and links masked.</source>
        <translation>トークンとリンクを伏せて %1 に保存しました。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Everything is ready.</source>
        <translation>準備はすべて整っています。</translation>
    </message>
    <message>
        <source>Tick every box on Google&apos;s page.</source>
        <translation>Google のページでは、すべての項目にチェックを入れてください。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Running on Colab needs all of these but the keychain. Running on this PC needs only those down to Python.</source>
        <translation>Colab で実行するには、キーチェーン以外のすべてが必要です。この PC で実行するだけなら Python までで足ります。</translation>
    </message>
    <message>
        <source>Everything that a run needs is ready.</source>
        <translation>実行に必要な準備はすべて整っています。</translation>
    </message>
    <message>
        <source>Without a keychain, secrets must be entered again after Tasuki quits.</source>
        <translation>キーチェーンがないため、トークンなどの秘密の値は Tasuki を終了するたびに入力し直す必要があります。</translation>
    </message>
</context>
<context>
    <name>tasuki::StageForm</name>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Run once on each VM (for installs)</source>
        <translation>VM ごとに 1 回実行する（インストール用）</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>Time limit (hours)</source>
        <translation>制限時間（時間）</translation>
    </message>
    <message>
        <source>Title in English</source>
        <translation>英語のタイトル</translation>
    </message>
    <message>
        <source>Title in Japanese</source>
        <translation>日本語のタイトル</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行内容</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Cells to run</source>
        <translation>実行するセル</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>リビジョン</translation>
    </message>
    <message>
        <source>Into the folder</source>
        <translation>保存先フォルダー</translation>
    </message>
    <message>
        <source>Only these files</source>
        <translation>取得するファイル</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Added in a rehearsal</source>
        <translation>リハーサル時の追加引数</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Files whose change means running it again</source>
        <translation>変更されたら再実行が必要なファイル</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Whatever it writes</source>
        <translation>書き込んだものすべて</translation>
    </message>
    <message>
        <source>Checkpoint folder</source>
        <translation>チェックポイントの場所</translation>
    </message>
    <message>
        <source>Make trainer.train() resume by itself</source>
        <translation>trainer.train() を自動で再開させる</translation>
    </message>
    <message>
        <source>Added when resuming</source>
        <translation>再開時の追加引数</translation>
    </message>
    <message>
        <source>A script or a notebook</source>
        <translation>スクリプトまたはノートブック</translation>
    </message>
    <message>
        <source>A shell command</source>
        <translation>シェルコマンド</translation>
    </message>
    <message>
        <source>A download from Hugging Face</source>
        <translation>Hugging Face からのダウンロード</translation>
    </message>
</context>
<context>
    <name>tasuki::StageList</name>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>At Start</source>
        <translation>開始すると</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Run from here</source>
        <translation>ここから実行</translation>
    </message>
    <message>
        <source>Run only this</source>
        <translation>これだけ実行</translation>
    </message>
    <message>
        <source>Keep result</source>
        <translation>結果を採用</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), %1</source>
        <translation>
            <numerusform>%n ファイル、%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue from checkpoint</source>
        <translation>チェックポイントから続ける</translation>
    </message>
    <message>
        <source>checkpoint %1</source>
        <translation>チェックポイント %1</translation>
    </message>
    <message>
        <source>up to %1 on %2</source>
        <translation>%2 には %1 まで保存済み</translation>
    </message>
</context>
<context>
    <name>tasuki::StagesPage</name>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1（無効）</translation>
    </message>
</context>
<context>
    <name>tasuki::TargetForm</name>
    <message>
        <source>Pipeline&apos;s name</source>
        <translation>パイプライン名</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>実行先</translation>
    </message>
    <message>
        <source>Root for the results</source>
        <translation>結果を置くルート</translation>
    </message>
    <message>
        <source>Named after the pipeline</source>
        <translation>パイプライン名から決めます</translation>
    </message>
    <message>
        <source>Files not to send</source>
        <translation>送らないファイル</translation>
    </message>
    <message>
        <source>High-RAM machine</source>
        <translation>ハイメモリのマシン</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Path on the VM</source>
        <translation>VM 上のパス</translation>
    </message>
    <message>
        <source>Leads to, in the root</source>
        <translation>リンク先（ルート内）</translation>
    </message>
    <message>
        <source>GPUs, in order of preference</source>
        <translation>GPU（希望順）</translation>
    </message>
    <message>
        <source>GPU choice %1</source>
        <translation>GPU の第 %1 希望</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>user@server, or a name from your SSH config</source>
        <translation>user@server、または SSH の設定にある名前</translation>
    </message>
    <message>
        <source>How many GPUs</source>
        <translation>GPU の個数</translation>
    </message>
    <message>
        <source>Or these indices</source>
        <translation>または GPU の番号</translation>
    </message>
    <message>
        <source>conda environment</source>
        <translation>conda 環境</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>リージョン</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>バケット</translation>
    </message>
    <message>
        <source>Container image</source>
        <translation>コンテナイメージ</translation>
    </message>
    <message>
        <source>Machine type</source>
        <translation>マシンタイプ</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>アクセラレータ</translation>
    </message>
    <message>
        <source>Spot: cheaper, and may be pre-empted</source>
        <translation>Spot（安価ですが中断されることがあります）</translation>
    </message>
    <message>
        <source>Service account</source>
        <translation>サービス アカウント</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>Its entry, if named otherwise</source>
        <translation>登録名（名前が異なる場合）</translation>
    </message>
    <message>
        <source>Disk (GB), if not 100</source>
        <translation>ディスク（GB、既定は 100）</translation>
    </message>
</context>
<context>
    <name>tasuki::TerminalSession</name>
    <message>
        <source>Nothing is running.</source>
        <translation>実行中のものはありません。</translation>
    </message>
    <message>
        <source>This run is already under way, as it was started. Attaching to it.</source>
        <translation>この実行は開始時の内容ですでに進行中です。そこに接続します。</translation>
    </message>
    <message>
        <source>Left as it is. Use “tasuki-cli stop” to make sure that no VM is left.</source>
        <translation>そのままにして終了します。VM が残らないよう「tasuki-cli stop」を実行してください。</translation>
    </message>
    <message>
        <source>Stopping. Press Ctrl-C again to leave without waiting.</source>
        <translation>停止しています。待たずに終了するには、もう一度 Ctrl-C を押してください。</translation>
    </message>
    <message>
        <source>To end them, run again with --stop-orphans.</source>
        <translation>終了させるには、--stop-orphans を付けてもう一度実行してください。</translation>
    </message>
    <message>
        <source>Open this link, sign in, then paste the code here and press Enter.</source>
        <translation>このリンクを開いてログインし、表示されたコードをここに貼り付けて Enter を押してください。</translation>
    </message>
    <message>
        <source>Open this link, approve Drive, then press Enter here.</source>
        <translation>このリンクを開いて Drive を認可し、ここで Enter を押してください。</translation>
    </message>
    <message>
        <source>Choose the account %1.</source>
        <translation>アカウントは %1 を選んでください。</translation>
    </message>
    <message>
        <source>Give --stop-orphans to release it, or --ignore-orphans to leave it.</source>
        <translation>解放するには --stop-orphans を、そのままにするには --ignore-orphans を指定してください。</translation>
    </message>
    <message>
        <source>Give --from %1 or --keep %1.</source>
        <translation>--from %1 か --keep %1 を指定してください。</translation>
    </message>
    <message>
        <source>To begin anew instead, add --fresh.</source>
        <translation>最初から実行するには --fresh を付けてください。</translation>
    </message>
</context>
<context>
    <name>tasuki::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>tasuki::Tray</name>
    <message>
        <source>Show Tasuki</source>
        <translation>Tasuki を表示</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Tasuki is still running</source>
        <translation>Tasuki は動作を続けています</translation>
    </message>
    <message>
        <source>It follows your run from the tray. Keep this PC on.</source>
        <translation>通知領域から実行を見守ります。この PC はつけたままにしてください。</translation>
    </message>
</context>
<context>
    <name>tasuki::VariablesForm</name>
    <message>
        <source>Names of secrets</source>
        <translation>シークレットの名前</translation>
    </message>
    <message>
        <source>Such as HF_TOKEN. Values are asked for before Start.</source>
        <translation>例: HF_TOKEN。値は開始前に入力します。</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>環境変数</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>tasuki::WatchTabs</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>tasuki::WebhookDialog</name>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Tasuki posts here when a run needs you, fails or finishes. Paste the address of an ntfy topic, or of a Slack or Discord webhook. Saving sends a test message.</source>
        <translation>対応が必要なとき、失敗したとき、完了したときに、ここへ投稿します。ntfy のトピックか、Slack または Discord の Webhook のアドレスを貼り付けてください。保存するとテストメッセージを送ります。</translation>
    </message>
    <message>
        <source>The test message was delivered.</source>
        <translation>テストメッセージを送信しました。</translation>
    </message>
    <message>
        <source>This is how Tasuki will call you.</source>
        <translation>Tasuki はこのようにお知らせします。</translation>
    </message>
</context>
<context>
    <name>tasuki::WelcomePage</name>
    <message>
        <source>Carries long GPU pipelines through Colab&apos;s dropped sessions.</source>
        <translation>Colab のセッションが切れても、長時間の GPU パイプラインを最後までつなぎます。</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>サンプルを試す</translation>
    </message>
    <message>
        <source>Trains a tiny model on this PC in about a minute. Needs no account.</source>
        <translation>この PC で小さなモデルを 1 分ほどで学習します。アカウントは不要です。</translation>
    </message>
    <message>
        <source>Open a pipeline folder…</source>
        <translation>パイプラインのフォルダーを開く…</translation>
    </message>
    <message>
        <source>One with a pipeline.toml or numbered scripts. You can also drop it here.</source>
        <translation>pipeline.toml か番号付きスクリプトがあるフォルダーです。ここにドロップもできます。</translation>
    </message>
    <message>
        <source>Open a notebook or zip…</source>
        <translation>ノートブックまたは zip を開く…</translation>
    </message>
    <message>
        <source>A Colab notebook, or a job that someone handed to you.</source>
        <translation>Colab のノートブック、またはほかの人から引き継いだジョブです。</translation>
    </message>
</context>
</TS>
