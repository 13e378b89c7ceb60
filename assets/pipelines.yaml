# What a picture model that the author adds starts with, by its pipeline in diffusers.
families:
  Flux2KleinPipeline:
    controls: [references, instruction, mask, lora]
    call: {width: 1024, height: 768}
  StableDiffusionXLPipeline:
    controls: [instruction, mask, lora]
    languages: [en]
    call: {num_inference_steps: 25, guidance_scale: 5.0, width: 1152, height: 864}
  StableDiffusionPipeline:
    controls: [instruction, mask, lora]
    languages: [en]
    call: {num_inference_steps: 25, guidance_scale: 7.5, width: 640, height: 480}
  LatentConsistencyModelPipeline:
    controls: [instruction, mask, lora]
    languages: [en]
    call: {num_inference_steps: 4, guidance_scale: 8.0, width: 640, height: 480}
# A model that is distilled for a few steps is spoilt by the usual guidance. Few say so but in their name.
distilled: {num_inference_steps: 4, guidance_scale: 1.0}
few_steps:
  sd-turbo: {num_inference_steps: 4, guidance_scale: 0.0, width: 640, height: 480}
  sdxl-turbo: {num_inference_steps: 4, guidance_scale: 0.0, width: 640, height: 480}
  turbo: {num_inference_steps: 8, guidance_scale: 0.0}
  lightning: {num_inference_steps: 4, guidance_scale: 0.0}
  schnell: {num_inference_steps: 4, guidance_scale: 0.0}
