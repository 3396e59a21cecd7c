#include "logs/VersionClash.h"

#include <QRegularExpression>

namespace tasuki {

using namespace Qt::StringLiterals;

namespace {

// No mistake in a script leads to these.
bool statesAClash(const QString& raised)
{
    static const QRegularExpression stated(
        uR"(may indicate binary incompatibility|multiarray failed to import|compiled using NumPy 1|was removed in the NumPy|undefined symbol: )"
        uR"(|operator torchvision::\w+ does not exist|module 'torchvision' has no attribute 'extension'|compiled with different CUDA)"
        uR"(|is required for a normal functioning|^ImportError: .*requires (?:the latest version|`?[\w\-]+ ?>=)|upgrade torch to at least)"
        uR"(|Descriptors cannot (?:not )?be created directly|Protobuf Gencode/Runtime|installed version of Keras is Keras 3)"
        uR"(|Dataset scripts are no longer supported|Transformers does not recognize this architecture)"_s);
    return raised.contains(stated);
}

// Python suggests the nearest name. A slip of the finger leaves the length nearly as it was.
bool looksMistyped(const QString& raised)
{
    static const QRegularExpression suggestion(
        uR"((?:name|attribute|argument) '(\w+)'.*Did you mean:? '(\w+)')"_s);
    const auto match = suggestion.match(raised);
    return match.hasMatch() && std::abs(match.capturedLength(1) - match.capturedLength(2)) <= 1;
}

// Arguments that a release of a popular training library renamed, added or took away.
bool namesAMovedArgument(const QString& raised)
{
    static const QRegularExpression moved(
        uR"((?:Trainer|TrainingArguments|\b(?:[A-Z]{3,4}|Lora|Reward)Config|Accelerator|LROnPlateau|For[A-Z]\w+)\.\w+\(\) got an unexpected keyword argument ')"
        uR"((?:tokenizer|processing_class|eval(?:uation)?_strategy|max_(?:seq_|prompt_)?length|dataset_(?:text_field|num_proc|kwargs)|packing|beta)"
        uR"(|overwrite_output_dir|warmup_ratio|group_by_length|logging_dir|save_safetensors|no_cuda|use_mps_device|adafactor|push_to_hub_\w+)"
        uR"(|dispatch_batches|use_seedable_sampler|load_in_[48]bit|dtype|use_auth_token|verbose)"
        uR"(|gpus|resume_from_checkpoint|progress_bar_refresh_rate|checkpoint_callback|auto_lr_find)')"
        uR"(|unexpected keyword argument 'num_items_in_batch')"_s);
    return raised.contains(moved);
}

} // namespace

void VersionClashFinder::readFrame(const QString& line)
{
    static const QRegularExpression frame(uR"(^\s*File \S|^Cell |^[/<]\S+ in )"_s);
    // These only hand on what their caller wrote.
    static const QRegularExpression relay(
        uR"(\bin [\w.<>]*(?:wrap|inner|decorat|call|__getattr__|import_module|from_pretrained|from_config))"_s);
    if (line.contains(frame) && !line.contains(relay)) {
        m_isInLibrary = line.contains(u"-packages");
    }
}

std::optional<Diagnosis> VersionClashFinder::judge(const QString& raised) const
{
    static const QRegularExpression unknownImport(
        uR"(^ImportError: cannot import name '\w+' from '[\w.]+' \(.*-packages)"_s);
    // What a model's forward() is given comes from the user's data.
    static const QRegularExpression misfit(
        uR"(^AttributeError: module '[\w.]+' has no attribute|^TypeError: [\w.]+(?<!forward)\(\) got an unexpected keyword)"
        uR"(|No module named '(?!google\.)\w+\.[\w.]+'$)"_s);
    const QStringList args{raised.left(300).trimmed()};
    if (statesAClash(raised) || namesAMovedArgument(raised)) {
        return Diagnosis{Diagnosis::Cause::VersionClash, args};
    }
    if (looksMistyped(raised)) {
        return std::nullopt;
    }
    const bool isImport = raised.contains(unknownImport);
    if (isImport || (m_isInLibrary && raised.contains(misfit))) {
        return Diagnosis{
            .cause = Diagnosis::Cause::VersionClash, .args = args, .mayBeTypo = !m_isInLibrary};
    }
    return std::nullopt;
}

} // namespace tasuki
