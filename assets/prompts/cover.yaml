# What each character does on a drawn cover. The word "cover" would have a model letter it.
book: {emotion: happy, action: "stands large in the foreground, facing the viewer"}
drama: {emotion: neutral, action: "stands large in the foreground, in a striking pose"}
