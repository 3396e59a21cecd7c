#include "words/Words.h"

namespace tasuki {

Wording Words::ofTarget(Code code)
{
    switch (code) {
    case Code::BadTargetValue:
        return {tr("“%2” cannot be the value of %1."),
                tr("Give its plain name or a whole number, with no spaces.")};
    case Code::BadGpus:
        return {tr("gpus takes a count or a list of indices."),
                tr("Write gpus = 4, or gpus = [0, 1]. Colab's GPUs go under gpu.")};
    case Code::TargetKeyMissing:
        return {tr("This target needs %1 under [target]."),
                tr("Set it on the editor's Machine tab.")};
    case Code::NoSsh:
        return {tr("The ssh program could not be started (%1)."),
                tr("Install the OpenSSH client; on Windows it is an optional feature.")};
    case Code::HostKeyUnknown:
        return {
            tr("This PC does not know the host key of %1, so it cannot tell that it is the right server."),
            tr("Run “ssh %1” in a terminal once, and compare the fingerprint with one from the server's administrator.")};
    case Code::HostKeyChanged:
        return {
            tr("The host key of %1 has changed. The server may have been reinstalled, or someone may be posing as it."),
            tr("Ask its administrator. Only then remove the old key, as “ssh %1” in a terminal explains.")};
    case Code::SshDenied:
        return {
            tr("%1 refused the sign-in."),
            tr("Tasuki cannot type a password. Set up a key, and add it to ssh-agent if it has a passphrase.")};
    case Code::SshUnreachable:
        return {tr("%1 cannot be reached (%2)."), tr("Check the name, the network and any VPN.")};
    case Code::NoPythonOnServer:
        return {tr("%1 did not start python3 (%2)."),
                tr("It needs Python 3.9 or later on the PATH of a command that ssh runs.")};
    case Code::NoCondaEnv:
        return {tr("The server has no conda environment named %1."),
                tr("Check its name with “conda env list” there.")};
    case Code::NoGcloud:
        return {tr("gcloud was not found (%1)."),
                tr("Install the Google Cloud CLI (on Windows, inside WSL).")};
    case Code::GcloudSignIn:
        return {tr("gcloud is not signed in."),
                tr("Run “gcloud auth login” (on Windows, inside WSL).")};
    case Code::VertexApiOff:
        return {
            tr("An API that the job needs is off in the project %2."),
            tr("Run “gcloud services enable aiplatform.googleapis.com storage.googleapis.com --project %2”.")};
    case Code::VertexPermission:
        return {
            tr("Google Cloud refused a permission (%1)."),
            tr("Ask for the roles Vertex AI User on %2 and Storage Object Admin on %3, and Service Account User on any service_account.")};
    case Code::VertexQuota:
        return {
            tr("The project's quota does not allow this job (%1)."),
            tr("Ask for more under IAM > Quotas in the console, or choose another region or accelerator.")};
    case Code::NoBucket:
        return {tr("The bucket %3 does not exist."),
                tr("Correct its name, or make it with “gcloud storage buckets create gs://%3”.")};
    case Code::VertexRefused:
        return {tr("Vertex AI refused the job (%1)."),
                tr("Check the region, the machine, the accelerator and the image.")};
    case Code::JobQueued:
        return {tr("Vertex AI is finding a machine. This can take several minutes.")};
    case Code::GpusTaken:
        return {tr("Took GPU %1. In use by others: %2")};
    case Code::LeftoversEnded:
        return {tr("The leftover processes were ended.")};
    case Code::WaitingForGpus:
        return {tr("Waiting until %1 of the GPUs are free."), tr("In use: %2")};
    case Code::Leftovers:
        return {tr("Earlier runs of yours left processes on the server: %1."),
                tr("They may be holding GPUs. Other people's are never listed or ended.")};
    case Code::NeedGpus:
        return {tr("The pipeline asks for GPUs (%1), and the server has %2."),
                tr("Correct gpus, or check that nvidia-smi works there.")};
    case Code::JobFailed:
        return {
            tr("The job failed before the pipeline began (%1)."),
            tr("Check that the image exists and has python3, and that the job's account may use the bucket.")};
    case Code::SecretUnreadable:
        return {
            tr("The job could not read %1 from Secret Manager (%2)."),
            tr("Make the entry, set service_account, and give that account the Secret Accessor role.")};
    default:
        return {};
    }
}

} // namespace tasuki
