using System.Collections;
using System.Diagnostics.CodeAnalysis;
using UnityEngine;
using UnityEngine.Rendering;

namespace Gua.Unity
{
    /// <summary>Ties the adapter to Unity's loop. It runs after the game's scripts, and outlives their scenes.</summary>
    [AddComponentMenu("")]
    [DefaultExecutionOrder(32000)]
    internal sealed class GuaDriver : MonoBehaviour
    {
        private bool _wasDrawn;

        private static bool IsHeadless => Application.isBatchMode || SystemInfo.graphicsDeviceType == GraphicsDeviceType.Null;

        // Unity disables a script before a domain reload, and enables it again after.
        private void OnEnable()
        {
            GuaUnityRuntime.Restart();
            if (!IsHeadless)
            {
                _wasDrawn = true;
                StartCoroutine(FollowDrawing());
            }
        }

        private void OnDisable()
        {
            StopAllCoroutines();
            GuaUnityRuntime.Shutdown();
        }

        [SuppressMessage("Performance", "CA1822", Justification = "Unity calls only instance methods.")]
        private void FixedUpdate() => GuaUnityRuntime.Adapter?.Input.NotePhysicsTick();

        private void LateUpdate()
        {
            GuaUnityRuntime.RunFrame();

            // Unity never reaches the end of a frame that it does not draw, as when the editor's Game view is hidden.
            if (!_wasDrawn)
            {
                GuaUnityRuntime.Adapter?.EndFrame(IsHeadless ? Picture.Headless : Picture.NotDrawn);
            }

            _wasDrawn = false;
        }

        private IEnumerator FollowDrawing()
        {
            var drawn = new WaitForEndOfFrame();
            while (true)
            {
                yield return drawn;
                _wasDrawn = true;
                GuaUnityRuntime.Adapter?.EndFrame(Picture.Drawn);
            }
        }
    }
}
