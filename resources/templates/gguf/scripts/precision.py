from __future__ import annotations


def precision_for(capability: tuple[int, int] | None) -> str:
    """The torch dtype for a GPU of this compute capability, or for none.

    A T4 (7.5) has no bf16, though torch.cuda.is_bf16_supported() says that it has.
    """
    if capability is None:
        return "float32"
    return "bfloat16" if capability >= (8, 0) else "float16"
