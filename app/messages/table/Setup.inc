// This PC, and the tools that reach a target.

MESSAGE(NoWsl, Setup, PersonNeeded, Plain,
    Messages::tr("WSL is not installed, or could not be started (%1)."),
    Messages::tr("Run “wsl --install” in a PowerShell opened as administrator, then restart "
                 "Windows."))
MESSAGE(WslFailed, Setup, PersonNeeded, Plain,
    Messages::tr("WSL could not run a command (%1)."),
    Messages::tr("Check that “wsl -l -v” lists a distribution, or install one with “wsl "
                 "--install -d Ubuntu”."))
MESSAGE(WslBlocked, Setup, PersonNeeded, Plain,
    Messages::tr("wsl.exe does not answer."),
    Messages::tr("Wait a moment. If it goes on, run “wsl --shutdown” in PowerShell, or restart "
                 "Windows."))
MESSAGE(NoVirtualisation, Setup, PersonNeeded, Plain,
    Messages::tr("WSL cannot start its virtual machine (%1)."),
    Messages::tr("Run “wsl --install --no-distribution” in a PowerShell opened as administrator, "
                 "and switch on virtualisation in the PC's firmware settings."))
MESSAGE(NoDistro, Setup, PersonNeeded, Plain,
    Messages::tr("WSL has no Linux distribution that Tasuki can use; Docker's do not count."),
    Messages::tr("Run “wsl --install -d Ubuntu” in PowerShell, and start Ubuntu once to make "
                 "your user."))
MESSAGE(UnknownDistro, Setup, PersonNeeded, Plain,
    Messages::tr("WSL has no distribution named %1."),
    Messages::tr("Choose one of these: %2."))
MESSAGE(OutOfWslsReach, Setup, PersonNeeded, Plain,
    Messages::tr("The chosen WSL distribution cannot reach %1."),
    Messages::tr("Choose a folder on a local drive, or inside that distribution."))
MESSAGE(NoVenv, Setup, PersonNeeded, Plain,
    Messages::tr("Python cannot make a virtual environment here."),
    Messages::tr("Run “sudo apt install python3-venv” (on Windows, inside WSL), and try again."))
MESSAGE(InstallFailed, Setup, PersonNeeded, Plain,
    Messages::tr("The colab CLI could not be installed (%1)."),
    Messages::tr("Check the connection, and try again."))
MESSAGE(NoSsh, Setup, PersonNeeded, Plain,
    Messages::tr("The ssh program could not be started (%1)."),
    Messages::tr("Install the OpenSSH client; on Windows it is an optional feature."))
MESSAGE(HostKeyUnknown, Setup, PersonNeeded, Plain,
    Messages::tr("This PC does not know the host key of %1, so it cannot tell that it is the "
                 "right server."),
    Messages::tr("Run “ssh %1” in a terminal once, and compare the fingerprint with one from the "
                 "server's administrator."))
MESSAGE(HostKeyChanged, Setup, PersonNeeded, Plain,
    Messages::tr("The host key of %1 has changed. The server may have been reinstalled, or "
                 "someone may be posing as it."),
    Messages::tr("Ask its administrator. Only then remove the old key, as “ssh %1” in a terminal "
                 "explains."))
MESSAGE(SshDenied, Setup, PersonNeeded, Plain,
    Messages::tr("%1 refused the sign-in."),
    Messages::tr("Tasuki cannot type a password. Set up a key, and add it to ssh-agent if it has "
                 "a passphrase."))
MESSAGE(SshUnreachable, Setup, PersonNeeded, Plain,
    Messages::tr("%1 cannot be reached (%2)."),
    Messages::tr("Check the name, the network and any VPN."))
MESSAGE(NoPythonOnServer, Setup, PersonNeeded, Plain,
    Messages::tr("%1 did not start python3 (%2)."),
    Messages::tr("It needs Python 3.9 or later on the PATH of a command that ssh runs."))
MESSAGE(NoCondaEnv, Setup, PersonNeeded, Plain,
    Messages::tr("The server has no conda environment named %1."),
    Messages::tr("Check its name with “conda env list” there."))
MESSAGE(NoGcloud, Setup, PersonNeeded, Plain,
    Messages::tr("gcloud was not found (%1)."),
    Messages::tr("Install the Google Cloud CLI (on Windows, inside WSL)."))
MESSAGE(GcloudSignIn, Setup, PersonNeeded, Plain,
    Messages::tr("gcloud is not signed in."),
    Messages::tr("Run “gcloud auth login” (on Windows, inside WSL)."))
MESSAGE(VertexApiOff, Setup, PersonNeeded, Plain,
    Messages::tr("An API that the job needs is off in the project %2."),
    Messages::tr("Run “gcloud services enable aiplatform.googleapis.com storage.googleapis.com "
                 "--project %2”."))
MESSAGE(VertexPermission, Setup, PersonNeeded, Plain,
    Messages::tr("Google Cloud refused a permission (%1)."),
    Messages::tr("Ask for the roles Vertex AI User on %2 and Storage Object Admin on %3, and "
                 "Service Account User on any service_account."))
MESSAGE(VertexQuota, Setup, PersonNeeded, Plain,
    Messages::tr("The project's quota does not allow this job (%1)."),
    Messages::tr("Ask for more under IAM > Quotas in the console, or choose another region or "
                 "accelerator."))
MESSAGE(NoBucket, Setup, PersonNeeded, Plain,
    Messages::tr("The bucket %3 does not exist."),
    Messages::tr("Correct its name, or make it with “gcloud storage buckets create gs://%3”."))
MESSAGE(VertexRefused, Setup, PersonNeeded, Plain,
    Messages::tr("Vertex AI refused the job (%1)."),
    Messages::tr("Check the region, the machine, the accelerator and the image."))
MESSAGE(NoPython, Setup, PersonNeeded, Plain,
    Messages::tr("Python 3.9 or later was not found (%1)."),
    Messages::tr("Install it with “sudo apt install python3” (on Windows, inside WSL)."))
MESSAGE(NoColabCli, Setup, PersonNeeded, Plain,
    Messages::tr("The colab CLI was not found (%1)."),
    Messages::tr("Use Help > Set-up assistant or “tasuki-cli doctor --install-cli”, or install "
                 "it with “uv tool install google-colab-cli” (on Windows, inside WSL)."))
MESSAGE(OldColabCli, Setup, PersonNeeded, Plain,
    Messages::tr("The colab CLI is version %1, which loses healthy VMs; %2 or later is needed."),
    Messages::tr("Use Help > Set-up assistant or “tasuki-cli doctor --install-cli”, or upgrade "
                 "it with “uv tool upgrade google-colab-cli” (on Windows, inside WSL)."))
MESSAGE(NewColabCli, Warning, PersonNeeded, Plain,
    Messages::tr("The colab CLI is version %1, and Tasuki has been tested only up to %2."),
    Messages::tr("Use Help > Set-up assistant or “tasuki-cli doctor --install-cli” to give Tasuki "
                 "a %2 of its own. Yours stays as it is."))
MESSAGE(BrokenColabCli, Setup, PersonNeeded, Plain,
    Messages::tr("The colab CLI does not start (%1)."),
    Messages::tr("Use Help > Set-up assistant or “tasuki-cli doctor --install-cli”, or reinstall "
                 "it with “uv tool install --reinstall google-colab-cli” (on Windows, inside "
                 "WSL)."))
MESSAGE(MissingSecret, Setup, PersonNeeded, Plain,
    Messages::tr("No value is stored for the secret %1."),
    Messages::tr("Enter it in the window, or set it in the environment of tasuki-cli."))
MESSAGE(SecretTooLarge, Setup, PersonNeeded, Plain,
    Messages::tr("%1 is over the keychain's limit of 2,560 bytes."),
    Messages::tr("Use a shorter token."))
MESSAGE(NoKeychain, Setup, PersonNeeded, Plain,
    Messages::tr("There is no keychain to store it in (%1)."),
    Messages::tr("It is kept in memory only, and must be entered again after Tasuki quits."))
MESSAGE(BadWebhook, Setup, PersonNeeded, Plain,
    Messages::tr("The webhook's address must begin with https://."),
    Messages::tr("Copy it again from ntfy, Slack or Discord."))
MESSAGE(WebhookFailed, Setup, PersonNeeded, Plain,
    Messages::tr("The webhook could not be delivered (%1)."),
    Messages::tr("Check its address, and the connection."))
MESSAGE(FieldCheckUnderway, Setup, PersonNeeded, Plain,
    Messages::tr("A field check is already under way on this PC."),
    Messages::tr("Let it end, or stop it where it was started."))
MESSAGE(FieldCheckDeclined, Ending, PersonNeeded, Plain,
    Messages::tr("The field check was not started, and nothing was rented."),
    Messages::tr("Answer yes, or give --yes."))
MESSAGE(FieldFolderRemoved, Progress, PersonNeeded, Plain,
    Messages::tr("The field check removed its folder."))
